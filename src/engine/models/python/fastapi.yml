language: python
# An adapter reads a handler's parameters by their types.
package: fastapi
types:
  Router: [FastAPI|APIRouter.result|new, routing.APIRouter.result]
  Route: [^Router.get|post|put|patch|delete|api_route.result]
  starlette#Request: [Request.new, requests.Request.new, ^Router.middleware|exception_handler.result.decorated.param0]
  starlette#Socket: [WebSocket.new]
  starlette#Responses: [^, responses]
  starlette#Templates: [templating.Jinja2Templates.result]
fixes:
  html: |
    Escape the value for HTML, or render it with a template.

    ```python
    return f"<h1>Hello, {html.escape(name)}</h1>"
    ```
sinks:
  - { on: Route, at: value.return, kind: html, reply: text }
contentTypes:
  - {
      on: Router,
      call: get|post|put|patch|delete|api_route,
      is: text/html,
      when: { arg:response_class: .HTMLResponse },
    }
known:
  - { call: Depends|Security|Query|Path|Header|Cookie|Body|Form|File|HTTPException }
routers:
  - { call: [FastAPI|APIRouter, routing.APIRouter] }
routes:
  - { on: Router, call: get|post|put|patch|delete|head|options, path: arg0:path, handlers: decorated }
  - { on: Router, call: api_route|websocket, path: arg0:path, handlers: decorated, methodAt: arg:methods, method: GET }
  - { on: Router, call: add_api_route, path: arg0:path, handlers: arg1:endpoint, methodAt: arg:methods, method: GET }
mounts:
  - { call: [APIRouter, routing.APIRouter], child: result, path: arg:prefix }
  - { on: Router, call: include_router, parent: this, child: arg0:router, path: arg:prefix }
  - { on: Router, call: mount, parent: this, child: arg1:app, path: arg0:path }
hazards:
  - { call: FastAPI, when: { arg:debug: "true" }, kind: debug }
  - { call: HTTPException, at: arg1:detail, kind: reply }
  - { call: templating.Jinja2Templates, when: { arg:autoescape: "false" }, kind: escaping, everywhere: true }
  - {
      on: Router,
      call: add_middleware,
      when: { arg:allow_origins.element: "*", arg:allow_credentials: "true" },
      kind: cors,
    }
