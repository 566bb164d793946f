package: express-mongo-sanitize
protections:
  - { clears: nosql, unless: { arg0.dryRun: true } }
flows:
  - { call: sanitize, from: arg0, keeps: true, clears: nosql }
