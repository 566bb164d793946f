language: python
package: starlette
types:
  Request: [requests.Request|HTTPConnection.new, ^Handler.param0]
  Socket: [websockets.WebSocket.new]
  Responses: [responses]
  Router: [applications.Starlette.result, routing.Router.result]
  Handler:
    - routing.Route.arg1:endpoint
    - ^Router.route.result.decorated
    - ^Router.add_route.arg1:route
    - endpoints.HTTPEndpoint.subclass.get|post|put|patch|delete
    - middleware.base.BaseHTTPMiddleware.subclass.dispatch
  Templates: [templating.Jinja2Templates.result]
  jinja2#Environment: [^Templates.env]
shared: [Request]
fixes:
  html: |
    Escape the value for HTML, render it with a template, or reply with JSON.

    ```python
    return HTMLResponse(f"<h1>Hello, {html.escape(name)}</h1>")
    ```
  path: |
    Resolve the path, and refuse it unless it is still inside your folder.

    ```python
    path = (UPLOADS / name).resolve()
    if not path.is_relative_to(UPLOADS):
        raise HTTPException(404)
    return FileResponse(path)
    ```
  redirect: |
    Redirect only to an address on your own site.

    ```python
    target = urljoin(str(request.base_url), next_url)
    return RedirectResponse(target if urlsplit(target).netloc == request.url.netloc else "/")
    ```
sources:
  - { on: [Request, Socket], at: query_params, in: query }
  - { on: [Request, Socket], at: path_params, in: path }
  - { on: [Request, Socket], at: headers, in: header }
  - { on: [Request, Socket], at: cookies, in: cookie }
  - { on: Request, at: url.path|query, in: url, anchored: true }
  - { on: Request, at: body|form|stream.result, in: body }
  - { on: Request, at: json.result, in: body, shape: object }
  - { on: Socket, at: receive_text|receive_bytes|iter_text.result, in: body }
  - { on: Socket, at: receive_json|iter_json.result, in: body, shape: any }
sinks:
  - { on: Responses, call: HTMLResponse, at: arg0:content, kind: html, reply: html }
  - { on: Responses, call: Response, at: arg0:content, kind: html, reply: text }
  - { on: Responses, call: RedirectResponse, at: arg0:url, kind: redirect }
  - { on: Responses, call: FileResponse, at: arg0:path, kind: path }
contentTypes:
  - { on: Responses, call: Response|HTMLResponse, at: [arg3:media_type, arg2:headers.content-type] }
renders:
  - { on: Templates, call: TemplateResponse, view: arg0:name, data: arg1:context }
  - { on: Templates, call: TemplateResponse, view: arg1:name, data: arg2:context }
known:
  - { on: Responses, call: JSONResponse|ORJSONResponse|PlainTextResponse|StreamingResponse }
routers:
  - { call: [applications.Starlette, routing.Router] }
routes:
  - { call: routing.Route, path: arg0:path, handlers: arg1:endpoint, methodAt: arg:methods, method: GET }
  - { on: Router, call: route, path: arg0:path, handlers: decorated, methodAt: arg1:methods, method: GET }
  - { on: Router, call: add_route, path: arg0:path, handlers: arg1:route, methodAt: arg2:methods, method: GET }
hazards:
  - { call: applications.Starlette, when: { arg0:debug: "true" }, kind: debug }
  - { on: Responses, call: JSONResponse|ORJSONResponse|PlainTextResponse, at: arg0:content, kind: reply }
  - { call: templating.Jinja2Templates, when: { arg:autoescape: "false" }, kind: escaping, everywhere: true }
