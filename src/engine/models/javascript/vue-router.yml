package: vue-router
types:
  Route: [useRoute.result, $route, ^Router.currentRoute.value]
  Router: [useRouter|createRouter.result, $router]
sources:
  - { on: Route, at: query, in: query, origin: browser }
  - { on: Route, at: ~params, in: path, origin: browser }
  - { on: Route, at: hash, in: url, origin: browser, anchored: true }
