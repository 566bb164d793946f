package: send
fixes:
  path: |
    Give the folder as `root`. Paths that lead out of it are then refused.

    ```js
    send(req, name, { root: publicFolder }).pipe(res);
    ```
sinks:
  - { at: arg1, kind: path, unless: { arg2.root: true } }
