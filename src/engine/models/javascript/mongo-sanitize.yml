package: mongo-sanitize
flows:
  - { from: arg0, keeps: true, clears: nosql }
