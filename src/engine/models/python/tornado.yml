language: python
package: tornado
types:
  Handler: [web.RequestHandler.new]
fixes:
  html: |
    Escape the value for HTML, or render it with a template.

    ```python
    self.write(f"<h1>Hello, {tornado.escape.xhtml_escape(name)}</h1>")
    ```
  redirect: |
    Redirect only to a path of your own site.

    ```python
    self.redirect(target if target.startswith("/") and not target.startswith(("//", "/\\")) else "/")
    ```
  template: |
    Keep the template's text constant, and pass values to it.

    ```python
    page = Template("<h1>Hello, {{ name }}</h1>").generate(name=name)
    ```
sources:
  - { on: Handler, at: get_argument|get_arguments|get_query_argument|get_query_arguments.result, in: query }
  - { on: Handler, at: [get_body_argument|get_body_arguments.result, request.body|files|arguments], in: body }
  - { on: Handler, at: get_cookie.result, in: cookie }
  - { on: Handler, at: request.headers, in: header }
  - { at: web.RequestHandler.subclass.get|post|put|patch|delete.params, in: path }
sinks:
  - { on: Handler, call: write|finish, at: arg0, kind: html, reply: html }
  - { on: Handler, call: redirect, at: arg0:url, kind: redirect }
  - { call: template.Template, at: arg0, kind: template }
sanitisers:
  - { call: escape.xhtml_escape|url_escape, clears: html }
contentTypes:
  - { on: Handler, call: set_header, at: arg1, when: { arg0: content-type } }
hazards:
  - { call: web.Application, when: { arg:debug: "true" }, kind: debug }
  - { call: web.Application, at: arg:cookie_secret, kind: key }
