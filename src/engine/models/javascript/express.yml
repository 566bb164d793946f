package: [express, express-serve-static-core, connect]
types:
  Router: [result, new, Router.result|new, Express|Application|IRouter.new, ^Router.route.result]
  Handler:
    - ^Router.get|post|put|patch|delete|del|head|options|all|use|element.args
    - RequestHandler|Handler|ErrorRequestHandler.new
  Request: [^Handler.param0, ^Handler.param1/4, Request.new, ^Response.req, ^Router.param.arg1.param0]
  Upload: [^Request.file, ^Request.files.*, ^Request.files.*.element, Multer.File.new]
  Response:
    - ^Handler.param1
    - ^Handler.param2/4
    - ^Router.param.arg1.param1
    - Response.new
    - ^Request.res
    - ^Response.status|set|header|type|contentType|cookie|clearCookie|append|vary|attachment.result
  http#Request: [^Request]
  http#Response: [^Response]
  Next: [^Handler.param2, ^Handler.param3/4, NextFunction.new]
  Failure: [^Handler.param0/4]
shared: [Request, Response]
fixes:
  html: |
    Escape the value for HTML, render it with a template that escapes, or reply with `res.json`.

    ```js
    const escapeHtml = require('escape-html');
    res.send(`<h1>Hello, ${escapeHtml(name)}</h1>`);
    ```
  path: |
    Give Express the folder as `root`. It then refuses any path that leads out of it.

    ```js
    res.sendFile(name, { root: uploadsFolder });
    ```
  redirect: |
    Resolve the address against your own site, and refuse any other origin.

    ```js
    const target = new URL(next, siteUrl);
    res.redirect(target.origin === new URL(siteUrl).origin ? target.href : '/');
    ```
sources:
  - { on: Request, at: query, in: query, shape: object }
  - { on: Request, at: body, in: body, shape: object }
  - { on: Request, at: [~params, param.result], in: path }
  - { on: Router, at: param.arg1.param3, in: path }
  - { on: Request, at: cookies, in: cookie, shape: object }
  - { on: Request, at: get|header.result, in: header }
  # An outsider can't choose these in someone else's browser, or only to lead back to where they came from.
  - {
      on: Request,
      at: [hostname|host, get|header.(host)|(Host)|(referer)|(Referer)|(Referrer).result],
      in: header,
      clears: redirect,
    }
  - { on: Request, at: originalUrl|path, in: url, rooted: true }
  # The upload middleware picks a file's path, and the client its name and content.
  - { on: Upload, at: originalname|originalFilename|name|mimetype|data|buffer, in: body }
sinks:
  - { on: Response, call: send, at: arg0, kind: html, reply: html }
  - { on: Response, call: redirect|location, at: last, kind: redirect }
  - { on: Response, call: set|header, at: arg1, kind: redirect, when: { arg0: location } }
  - { on: Response, call: sendFile|sendfile|download, at: arg0, kind: path, unless: { arg1+.root: true } }
  - { on: Response, call: sendFile|sendfile, at: arg1.root, kind: path }
  - { on: Response, call: render, at: arg0, kind: path, severity: medium }
  - on: Upload
    call: mv
    at: arg0
    kind: path
    fix: |
      Choose the file's name yourself.

      ```js
      await upload.mv(path.join(uploadsFolder, crypto.randomUUID()));
      ```
  - { on: Upload, call: mv, at: arg0, kind: upload }
  - { on: Response, call: set|header|append, at: arg0, kind: header, leading: true, when: { arg1: true } }
  - { on: Request, set: session.role|roles|admin|isAdmin|permissions, at: value, kind: trust }
contentTypes:
  - { on: Response, call: type|contentType, at: arg0 }
  - { on: Response, call: set|header, at: arg1, when: { arg0: content-type } }
  - { on: Response, call: set|header, at: arg0.content-type }
  - { on: Response, call: attachment, is: attachment }
  - { on: Response, call: set|header, is: attachment, when: { arg0: content-disposition }, unless: { arg1: inline* } }
renders:
  - { on: Response, call: render, view: arg0, data: arg1 }
flows:
  - { on: Router, call: get|post|put|patch|delete|head|options|all|use, from: this, keeps: true }
known:
  - { on: Response, call: json|jsonp|sendStatus }
routers:
  - { call: [^, Router] }
  - { on: Router, call: route }
routes:
  - { on: Router, call: get|post|put|patch|delete|head|options|all|element, path: arg0, handlers: args }
mounts:
  - { on: Router, call: use, parent: this, child: args, path: arg0 }
  - { on: Router, call: route, parent: this, child: result, path: arg0 }
hazards:
  - { on: Response, call: cookie, at: arg0, unless: { arg2.httpOnly: true }, kind: cookie-script }
  - { on: Response, call: cookie, at: arg0, unless: { arg2.secure: true }, kind: cookie }
  - { on: Response, call: json|jsonp, at: arg0, kind: reply }
emits:
  - { on: Next, from: arg0, to: Failure }
