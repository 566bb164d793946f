package: [escape-string-regexp, escape-regexp, regexp.escape, regex-escape]
sanitisers:
  - { clears: regex }
