language: python
package: pyramid
types:
  Config: [config.Configurator.result|new]
  Handler: [view.view_config.result.decorated, ^Config.add_view.arg0:view]
  Request: [^Handler.param0, request.Request.new]
  werkzeug#Redirect: [httpexceptions.HTTPFound|HTTPSeeOther|HTTPMovedPermanently]
fixes:
  html: |
    Escape the value for HTML, or give it to a renderer.

    ```python
    return Response(f"<h1>Hello, {html.escape(name)}</h1>")
    ```
sources:
  - { on: Request, at: GET|~params, in: query }
  - { on: Request, at: POST|body|text, in: body }
  - { on: Request, at: json_body, in: body, shape: object }
  - { on: Request, at: matchdict, in: path }
  - { on: Request, at: cookies, in: cookie }
sinks:
  - { call: response.Response, at: [arg0:body, arg:text], kind: html, reply: html }
contentTypes:
  - { call: response.Response, at: arg:content_type }
