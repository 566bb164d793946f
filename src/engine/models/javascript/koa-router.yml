package: [koa-router, "@koa/router"]
types:
  Router: [result, new, Router.result|new]
  koa#Middleware:
    [
      ^Router.get|post|put|patch|delete|head|options|all|del|use|element.args,
      RouterMiddleware|Middleware|IMiddleware.new,
    ]
  koa#Context: [RouterContext|IRouterContext.new, ^Router.param.arg1.param1]
sources:
  - { on: Router, at: param.arg1.param0, in: path }
flows:
  - {
      on: Router,
      call: get|post|put|patch|delete|head|options|all|del|use|prefix|param|routes|middleware,
      from: this,
      keeps: true,
    }
routers:
  - { call: [^, Router] }
routes:
  - { on: Router, call: get|post|put|patch|delete|head|options|all|element, path: arg0, handlers: args }
  - { on: Router, call: del, method: DELETE, path: arg0, handlers: args }
mounts:
  - { call: [^, Router], child: result, path: arg0.prefix }
  - { on: Router, call: prefix, child: this, path: arg0 }
  - { on: Router, call: use, parent: this, child: args, path: arg0 }
