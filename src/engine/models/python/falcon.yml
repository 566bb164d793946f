language: python
package: falcon
types:
  App: [App|API.result|new, asgi.App.result|new]
  Responder: [^App.add_route.arg1:resource.on_get|on_post|on_put|on_patch|on_delete]
  Request: [^Responder.param0, Request.new, asgi.Request.new]
  Response: [^Responder.param1, Response.new, asgi.Response.new]
  werkzeug#Redirect: [HTTPFound|HTTPSeeOther|HTTPMovedPermanently]
fixes:
  html: |
    Escape the value for HTML, or reply with `resp.media`.

    ```python
    resp.text = f"<h1>Hello, {html.escape(name)}</h1>"
    ```
sources:
  - { on: Request, at: [~params|query_string, get_param|get_param_as_list.result], in: query }
  - { on: Request, at: [media, get_media.result], in: body, shape: object }
  - { on: Request, at: [headers, get_header.result], in: header }
  - { on: Request, at: cookies, in: cookie }
sinks:
  - { on: Response, set: text|body, at: value, kind: html, reply: text }
contentTypes:
  - { on: Response, set: content_type, at: value }
hazards:
  - { on: Response, set: media, at: value, kind: reply }
