package: vm
fixes:
  code: |
    `node:vm` is no sandbox: code can get out of any context. Keep the code constant, and pass input as data.

    ```js
    vm.runInNewContext('price * count', { price: Number(price), count: Number(count) });
    ```
sinks:
  - call: runInContext|runInNewContext|runInThisContext|compileFunction|createScript|Script|SourceTextModule
    at: arg0
    kind: code
