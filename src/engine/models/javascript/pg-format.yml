package: [pg-format, "@scaleleap/pg-format", pg-escape]
sanitisers:
  - { call: ident|literal|quoteIdent|quoteLiteral, clears: sql }
flows:
  - { call: [^, format|withArray|string], from: arg0 }
  - { call: [^, format|withArray], from: arg1+, clears: sql, marks: embedded }
  # Unlike %I and %L, %s escapes nothing.
  - {
      call: [^, format|withArray],
      from: arg1+,
      marks: embedded,
      when: { arg0: "*%s*" },
      unless: { arg0: ["*%L*", "*%I*"] },
    }
