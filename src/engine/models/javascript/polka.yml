package: polka
types:
  App: [result, Polka.new]
  Handler: [^App.get|post|put|patch|delete|head|options|all|use.args, Middleware.new]
  Request: [^Handler.param0, Request.new]
  http#Request: [^Request]
  http#Response: [^Handler.param1]
sources:
  - { on: Request, at: query, in: query }
  - { on: Request, at: ~params, in: path }
  - { on: Request, at: body, in: body, shape: object }
  - { on: Request, at: path|originalUrl, in: url, rooted: true }
flows:
  - { on: App, call: get|post|put|patch|delete|head|options|all|use, from: this, keeps: true }
routers:
  - { call: ^ }
routes:
  - { on: App, call: get|post|put|patch|delete|head|options|all, path: arg0, handlers: args }
mounts:
  - { on: App, call: use, parent: this, child: args, path: arg0 }
