package: fastify
types:
  App: [result, fastify|Fastify.result, FastifyInstance.new, ^Plugin.param0, ^App.register.result]
  Plugin:
    - ^App.register.arg0
    - ^App.register.arg0.default
    - FastifyPluginAsync|FastifyPluginCallback|FastifyPlugin.new
  Options: [^App.get|post|put|patch|delete|head|options|all.arg1, ^App.route.arg0, RouteOptions.new]
  Handler:
    - ^App.get|post|put|patch|delete|head|options|all|setNotFoundHandler.args
    - ^App.addHook.(onRequest)|(preParsing)|(preValidation)|(preHandler)|(onSend).arg1
    - ^Options.handler|onRequest|preParsing|preValidation|preHandler
    - RouteHandler|RouteHandlerMethod.new
  Request: [^Handler.param0, FastifyRequest.new, ^App.setErrorHandler.arg0.param1, ^Reply.request]
  Reply:
    - ^Handler.param1
    - ^App.setErrorHandler.arg0.param2
    - ^Reply.code|status|header|headers|type|setCookie|clearCookie.result
    - FastifyReply.new
  http#Request: [^Request.raw]
  http#Response: [^Reply.raw]
shared: [Request]
fixes:
  html: |
    Escape the value, or render it with a template that escapes.

    ```js
    reply.type('text/html').send(`<h1>Hello, ${escapeHtml(name)}</h1>`);
    ```
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    reply.redirect(target.origin === new URL(siteUrl).origin ? target.href : '/');
    ```
  path: |
    Keep the root folder fixed, and pass the input as the file's name.

    ```js
    reply.sendFile(request.params.name, uploadsFolder);
    ```
sources:
  - { on: Request, at: query, in: query }
  - { on: Request, at: ~params, in: path }
  - { on: Request, at: body, in: body, shape: object }
  - { on: Request, at: [file.result.filename|fields, files|parts.result.element.filename|value], in: body }
  - { on: Request, at: headers, in: header }
  - { on: Request, at: host|hostname, in: header, clears: redirect }
  - { on: Request, at: cookies, in: cookie }
  - { on: Request, at: url|originalUrl, in: url, rooted: true }
sinks:
  - { on: Reply, call: send, at: arg0, kind: html, reply: text }
  - { on: App, call: get|post|put|patch|delete|head|options|all, at: last.return, kind: html, reply: text }
  - { on: Reply, call: redirect, at: args, kind: redirect }
  - { on: Reply, call: header, at: arg1, kind: redirect, when: { arg0: location } }
  - { on: Reply, call: sendFile, at: arg1, kind: path }
contentTypes:
  - { on: Reply, call: type, at: arg0 }
  - { on: Reply, call: header, at: arg1, when: { arg0: content-type } }
  - { on: Reply, call: headers, at: arg0.content-type }
renders:
  - { on: Reply, call: view|viewAsync, view: arg0, data: arg1 }
flows:
  - {
      on: App,
      call: get|post|put|patch|delete|head|options|all|route|addHook|withTypeProvider,
      from: this,
      keeps: true,
    }
  # Each plugin is given a router of its own.
  - { on: App, call: register, from: result, to: [arg0.param0, arg0.default.param0], keeps: true }
routers:
  - { call: [^, fastify, Fastify] }
  - { on: App, call: register }
routes:
  - on: App
    call: get|post|put|patch|delete|head|options|all
    path: arg0
    handlers: [last, last.handler]
    guards: arg1.onRequest|preParsing|preValidation|preHandler
    validates: { body: arg1.schema.body, query: arg1.schema.querystring, path: arg1.schema.params }
  - on: App
    call: route
    methodAt: arg0.method
    path: arg0.url
    handlers: arg0.handler
    guards: arg0.onRequest|preParsing|preValidation|preHandler
    validates: { body: arg0.schema.body, query: arg0.schema.querystring, path: arg0.schema.params }
mounts:
  - { on: App, call: register, parent: this, child: result, path: arg1.prefix }
  - { on: App, call: addHook.(onRequest)|(preParsing)|(preValidation)|(preHandler), parent: this, child: arg1 }
hazards:
  - { on: Reply, call: setCookie|cookie, at: arg0, unless: { arg2.httpOnly: true }, kind: cookie-script }
  - { on: Reply, call: setCookie|cookie, at: arg0, unless: { arg2.secure: true }, kind: cookie }
  - { on: App, call: register, when: { arg1.origin: "true", arg1.credentials: true }, kind: cors }
