package: restify
types:
  Server: [createServer.result, Server.new]
  Handler: [^Server.get|post|put|patch|del|head|opts|use|pre.args, RequestHandler.new]
  Request: [^Handler.param0, Request.new]
  Response: [^Handler.param1, Response.new]
  http#Request: [^Request]
  http#Response: [^Response]
fixes:
  html: |
    Escape the value, or let restify send it as JSON.

    ```js
    res.send({ greeting: `Hello, ${name}` });
    ```
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    res.redirect(target.origin === new URL(siteUrl).origin ? target.href : '/', done);
    ```
sources:
  - { on: Request, at: query, in: query, shape: object }
  - { on: Request, at: body, in: body, shape: object }
  - { on: Request, at: ~params, in: path }
  - { on: Request, at: header.result, in: header }
  - { on: Request, at: path|getPath|href.result, in: url, rooted: true }
sinks:
  - { on: Response, call: send|sendRaw, at: arg0|arg1, kind: html, reply: text }
  - { on: Response, call: redirect, at: arg0|arg1, kind: redirect }
contentTypes:
  - { on: Response, call: header|set, at: arg1, when: { arg0: content-type } }
  - { on: Response, call: send|sendRaw, at: last.content-type }
routers:
  - { call: createServer }
routes:
  - { on: Server, call: get|post|put|patch|head, path: arg0, handlers: args }
  - { on: Server, call: del, method: DELETE, path: arg0, handlers: args }
mounts:
  - { on: Server, call: use|pre, parent: this, child: args }
