package: koa-mount
types:
  koa#Middleware: [args]
routers:
  - { call: ^ }
mounts:
  - { parent: result, child: args, path: arg0 }
