package: [marked, showdown, snarkdown]
flows:
  # These keep any HTML that the text holds.
  - {
      call: [^, marked|parse|parseInline, marked.parse|parseInline, Marked.new.parse, Converter.new.makeHtml],
      from: arg0,
      marks: embedded,
    }
