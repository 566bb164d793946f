package: uuid
guards:
  - { call: validate, check: safe, subject: arg0 }
known:
  - { call: v3|v5 }
