package: crypto
types:
  Digest: [createHash|createHmac|createSign|createVerify|createCipheriv.result, ^Digest.update.result]
known:
  - { call: ["*", subtle.*] }
  - { on: Digest, call: digest|sign|verify|final }
