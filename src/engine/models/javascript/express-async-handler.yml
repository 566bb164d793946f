package: express-async-handler
types:
  express#Handler: [arg0]
flows:
  - { from: arg0, keeps: true }
