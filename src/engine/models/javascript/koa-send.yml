package: [koa-send, "@koa/send"]
fixes:
  path: |
    Give the folder as a fixed `root`, and the input as the path. Paths that lead out of it are then refused.

    ```js
    await send(ctx, ctx.params.name, { root: uploadsFolder });
    ```
sinks:
  # With no root, the path may name any file under the working folder.
  - { call: [^, send], at: arg1, kind: path, unless: { arg2.root: true } }
  - { call: [^, send], at: arg2.root, kind: path }
