package: cookie-parser
hazards:
  - { at: arg0, kind: key }
