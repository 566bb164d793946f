package: koa-compose
types:
  koa#Middleware: [arg0]
