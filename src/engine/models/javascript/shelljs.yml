package: shelljs
fixes:
  command: |
    `exec` always uses a shell. Use `execFile` from `node:child_process`, and pass each argument as its own item.

    ```js
    execFileSync('du', ['-sh', '--', folder]);
    ```
sinks:
  - { call: exec, at: arg0, kind: command }
  - { call: cat|rm|cp|mv|ls|mkdir|touch|ln|head|tail, at: args, kind: path }
