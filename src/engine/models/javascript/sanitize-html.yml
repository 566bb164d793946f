package: [sanitize-html, xss, insane, striptags, xss-filters]
sanitisers:
  - call:
      [
        ^,
        filterXSS|escapeHtml|escapeAttrValue|striptags|inHTMLData|inDoubleQuotedAttr|inSingleQuotedAttr,
        FilterXSS.new.process,
      ]
    clears: html
