package: ["@hapi/hapi", hapi]
types:
  Server: [server|Server.result|new, ^Plugin.register.param0]
  Plugin: [^Server.register.arg0, ^Server.register.arg0.plugin, Plugin.new]
  Route: [^Server.route.arg0, ServerRoute.new]
  Handler: [^Route.handler, ^Route.options|config.handler, ^Server.ext.arg1]
  Request: [^Handler.param0, Request.new]
  Toolkit: [^Handler.param1, ResponseToolkit.new]
  Response: [^Toolkit.response.result, ^Response.code|type|header.result]
fixes:
  html: |
    hapi sends a string as HTML. Escape the value, or reply with an object.

    ```js
    return { greeting: `Hello, ${name}` };
    ```
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    return h.redirect(target.origin === new URL(siteUrl).origin ? target.href : '/');
    ```
  path: |
    Confine the file to one folder.

    ```js
    return h.file(request.params.name, { confine: uploadsFolder });
    ```
sources:
  - { on: Request, at: query, in: query }
  - { on: Request, at: ~params, in: path }
  - { on: Request, at: payload, in: body, shape: object }
  - { on: Request, at: headers, in: header }
  - { on: Request, at: path, in: url, rooted: true }
sinks:
  - { on: Toolkit, call: response, at: arg0, kind: html, reply: html }
  - { on: Server, call: route, at: [arg0.handler.return, arg0.element.handler.return], kind: html, reply: html }
  - { on: [Toolkit, Response], call: redirect, at: arg0, kind: redirect }
  - { on: Toolkit, call: file, at: arg0, kind: path, when: { arg1.confine: "false" } }
contentTypes:
  - { on: Response, call: type, at: arg0 }
  - { on: Response, call: header, at: arg1, when: { arg0: content-type } }
renders:
  - { on: Toolkit, call: view, view: arg0, data: arg1 }
routes:
  - on: Server
    call: route
    methodAt: arg0.method
    path: arg0.path
    handlers: [arg0.handler, arg0.options|config.handler]
    guards: arg0.options|config.pre
    validates:
      { body: arg0.options.validate.payload, query: arg0.options.validate.query, path: arg0.options.validate.params }
