language: python
package: bottle
types:
  Router: [^, Bottle.result|new, default_app.result]
  Request: [request, BaseRequest|Request.new]
  Route: [^Router.route|get|post|put|patch|delete.result]
  werkzeug#Redirect: [redirect]
fixes:
  html: |
    Escape the value for HTML, or pass it to a template.

    ```python
    return template("<h1>Hello, {{name}}</h1>", name=name)
    ```
  template: |
    Keep the template's text constant, and pass values to it.

    ```python
    return template("<h1>Hello, {{name}}</h1>", name=name)
    ```
sources:
  - { on: Request, at: query|GET|~params|query_string, in: query }
  - { on: Request, at: forms|POST|body, in: body }
  - { on: Request, at: json, in: body, shape: object }
  - { on: Request, at: cookies, in: cookie }
  - { on: Request, at: [headers, get_header.result], in: header }
sinks:
  - { on: Route, at: value.return, kind: html, reply: html }
  - { on: Router, call: route, at: arg2:callback.return, kind: html, reply: html }
  - { call: template|SimpleTemplate, at: arg0, kind: template }
sanitisers:
  - { call: html_escape, clears: html }
known:
  - { call: static_file }
aborts:
  - { call: abort }
hazards:
  - { on: Router, call: run, when: { arg:debug: "true" }, kind: debug }
routers:
  - { call: Bottle }
routes:
  - {
      on: Router,
      call: route,
      path: arg0:path,
      handlers: [decorated, arg2:callback],
      methodAt: arg1:method,
      method: GET,
    }
  - { on: Router, call: get|post|put|patch|delete, path: arg0:path, handlers: decorated }
