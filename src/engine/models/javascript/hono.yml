package: [hono, hono/tiny, hono/quick]
types:
  App: [Hono.new, ^App.basePath.result]
  Handler:
    - ^App.get|post|put|patch|delete|options|all|on|use|notFound.args
    - Handler|MiddlewareHandler.new
    - factory.createMiddleware.arg0
    - factory.createFactory.result.createMiddleware|createHandlers.args
  Context: [^Handler.param0, Context.new, ^App.onError.arg0.param1]
  Request: [^Context.req, HonoRequest.new]
  <globals>#WebRequest: [^Request.raw]
fixes:
  html: |
    Build the page with the `html` tag from `hono/html`, which escapes each value, and keep input out of `raw`.

    ```js
    return c.html(html`<h1>Hello, ${name}</h1>`);
    ```
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    return c.redirect(target.origin === new URL(siteUrl).origin ? target.href : '/');
    ```
sources:
  - { on: Request, at: query|queries.result, in: query }
  - { on: Request, at: param.result, in: path }
  - { on: Request, at: header.result, in: header }
  - { on: Request, at: json.result, in: body, shape: object }
  - { on: Request, at: text|parseBody|formData|arrayBuffer.result, in: body }
  - { on: Request, at: valid.result, in: argument }
  - { on: Request, at: path, in: url, rooted: true }
  - { on: Request, at: url, in: url, clears: [redirect, script-url, ssrf] }
  - { at: cookie.getCookie.result, in: cookie }
sanitisers:
  - { call: html.html, clears: [html, script-url] }
sinks:
  - { on: Context, call: html, at: arg0, kind: html, reply: html }
  - { on: Context, call: body, at: arg0, kind: html, reply: text }
  - on: Context
    call: env.*.prepare
    at: arg0
    kind: sql
    fix: |
      Put a `?` in the statement, and bind the value.

      ```js
      await c.env.DB.prepare('SELECT name FROM plants WHERE genus = ?').bind(genus).all();
      ```
  - { call: html.raw, at: arg0, kind: html }
  - { on: Context, call: redirect, at: arg0, kind: redirect }
  - { on: Context, call: header, at: arg1, kind: redirect, when: { arg0: location } }
contentTypes:
  - { on: Context, call: header, at: arg1, when: { arg0: content-type } }
  - { on: Context, call: body, at: [arg1.headers.content-type, arg2.content-type] }
known:
  - { on: Context, call: json|text }
flows:
  - { on: App, call: get|post|put|patch|delete|options|all|on|use|route, from: this, keeps: true }
  - { call: factory.createMiddleware, from: arg0, keeps: true }
routers:
  - { call: Hono }
  - { on: App, call: basePath }
routes:
  - { on: App, call: get|post|put|patch|delete|options|all, path: arg0, handlers: args, validates: { argument: args } }
  - { on: App, call: "on", methodAt: arg0, path: arg1, handlers: arg2+ }
mounts:
  - { on: App, call: use|route, parent: this, child: args, path: arg0 }
  - { on: App, call: basePath, child: result, path: arg0 }
hazards:
  - { call: cookie.setCookie, at: arg1, unless: { arg3.httpOnly: true }, kind: cookie-script }
  - { call: cookie.setCookie, at: arg1, unless: { arg3.secure: true }, kind: cookie }
  - { on: Context, call: json|text, at: arg0, kind: reply }
