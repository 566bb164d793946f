package: validator
types:
  Root: [lib, es]
sanitisers:
  - { call: escape, clears: [html, xxe] }
  - { call: toInt|toFloat|toBoolean|toDate|whitelist, clears: all }
flows:
  - { call: trim|ltrim|rtrim|normalizeEmail|stripLow|blacklist|toString, from: arg0 }
  - { call: unescape, from: arg0, restores: [html, xxe] }
guards:
  - call:
      - isInt|isFloat|isNumeric|isDecimal|isBoolean|isUUID|isULID|isMongoId|isHexadecimal|isHexColor|isHash|isMD5|isPort
      - isAlpha|isAlphanumeric|isDate|isISO8601|isRFC3339|isCreditCard|isMobilePhone|isPostalCode|isSemVer|isLocale|isIn
    check: safe
    subject: arg0
  # An address or a host's name can still be an internal one.
  - { call: isIP|isFQDN, check: safe, subject: arg0, clears: [sql, nosql, command, code, path, html, template] }
  # These throw unless they are given text.
  - { call: isEmail|isURL|isLength|isAscii|isJWT|isBase64, check: safe, subject: arg0, clears: [nosql, assignment] }
  - { call: isURL, check: safe, subject: arg0, clears: script-url }
  - { call: matches, check: pattern, subject: arg0, against: arg1 }
