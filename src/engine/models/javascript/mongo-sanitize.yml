package: [mongo-sanitize, express-mongo-sanitize]
flows:
  - { call: [^, sanitize], from: arg0, keeps: true, clears: nosql }
