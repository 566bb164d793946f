language: python
package: aiohttp
types:
  App: [web.Application.result|new, web_app.Application.new]
  Router: [^App.router]
  Table: [web.RouteTableDef.result]
  Handler:
    - ^Router.add_get|add_post|add_put|add_patch|add_delete.arg1:handler
    - ^Router.add_route.arg2:handler
    - ^Table.get|post|put|patch|delete|route.result.decorated
    - web.get|post|put|patch|delete.arg1:handler
    - web.route.arg2:handler
    - web.middleware.decorated
  Request: [^Handler.param0, web.Request|BaseRequest.new, web_request.Request.new, web.View.new.request]
  Client: [ClientSession.result|new, client.ClientSession.result|new]
shared: [Request, App]
fixes:
  html: |
    Escape the value for HTML, or render it with a template that escapes.

    ```python
    return web.Response(text=f"<h1>Hello, {html.escape(name)}</h1>", content_type="text/html")
    ```
  path: |
    Resolve the path, and refuse it unless it is still inside your folder.

    ```python
    path = (UPLOADS / name).resolve()
    if not path.is_relative_to(UPLOADS):
        raise web.HTTPNotFound()
    ```
  redirect: |
    Redirect only to an address on your own site.

    ```python
    target = urljoin(str(request.url), next_url)
    raise web.HTTPFound(target if urlsplit(target).netloc == request.host else "/")
    ```
  ssrf: |
    Fix the host in your code and pass input only in the path or the query, or check the host against a list of your own.

    ```python
    await session.get("https://api.example.com/search", params={"q": text})
    ```
sources:
  - { on: Request, at: [query|query_string|GET, rel_url|url.query], in: query }
  - { on: Request, at: match_info, in: path }
  - { on: Request, at: headers, in: header }
  - { on: Request, at: cookies, in: cookie }
  - { on: Request, at: path|path_qs|raw_path, in: url, rooted: true }
  - { on: Request, at: [post|text|read|multipart.result, content], in: body }
  - { on: Request, at: json.result, in: body, shape: object }
sinks:
  - { call: web.Response, at: [arg:text, arg:body], kind: html, reply: text }
  - { call: web.FileResponse, at: arg0:path, kind: path }
  - {
      call: web|web_exceptions.HTTPFound|HTTPSeeOther|HTTPMovedPermanently|HTTPTemporaryRedirect|HTTPPermanentRedirect,
      at: arg0:location,
      kind: redirect,
    }
  - { on: Client, call: get|post|put|patch|delete|head|options|ws_connect, at: arg0:url, kind: ssrf }
  - { on: [Client, Root], call: request, at: arg1:url, kind: ssrf }
contentTypes:
  - { call: web.Response, at: [arg:content_type, arg:headers.content-type] }
known:
  - { call: web.json_response }
routers:
  - { call: web.Application|RouteTableDef }
routes:
  - { on: Router, call: add_get, path: arg0:path, handlers: arg1:handler, method: GET }
  - { on: Router, call: add_post, path: arg0:path, handlers: arg1:handler, method: POST }
  - { on: Router, call: add_put, path: arg0:path, handlers: arg1:handler, method: PUT }
  - { on: Router, call: add_patch, path: arg0:path, handlers: arg1:handler, method: PATCH }
  - { on: Router, call: add_delete, path: arg0:path, handlers: arg1:handler, method: DELETE }
  - { call: [^Router.add_view, web.view], path: arg0:path, handlers: arg1:handler, method: ALL }
  - { call: [^Router.add_route, web.route], methodAt: arg0:method, path: arg1:path, handlers: arg2:handler }
  - { call: web.get|post|put|patch|delete, path: arg0:path, handlers: arg1:handler }
  - { on: Table, call: get|post|put|patch|delete, path: arg0:path, handlers: decorated }
  - { on: Table, call: view, path: arg0:path, handlers: decorated, method: ALL }
  - { on: Table, call: route, methodAt: arg0:method, path: arg1:path, handlers: decorated }
mounts:
  - { on: App, call: add_routes, parent: this, child: arg0 }
  - { on: App, call: add_subapp, parent: this, child: arg1, path: arg0 }
hazards:
  - { call: web.Application, when: { arg:debug: "true" }, kind: debug, severity: low }
  - { call: web.json_response, at: arg0:data, kind: reply }
  - { call: [TCPConnector, ^Client.get|post|put|delete|request], when: { arg:ssl|arg:verify_ssl: "false" }, kind: tls }
