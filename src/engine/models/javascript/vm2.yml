package: [vm2, safe-eval, safer-eval, notevil, eval, node-eval]
fixes:
  code: |
    Code has often got out of this kind of sandbox. Read input as data, or run it in a container of its own.

    ```js
    const settings = JSON.parse(text);
    ```
sinks:
  - { call: [^, VMScript, VM|NodeVM.new.run], at: arg0, kind: code }
