package: child_process
fixes:
  command: |
    Run the program without a shell, and pass each argument as its own item. Put `--` before input that could start with a dash.

    ```js
    const { execFile } = require('node:child_process');
    execFile('du', ['-sh', '--', folder], done);
    ```
sinks:
  - { call: exec|execSync|spawn|spawnSync|execFile|execFileSync|fork, at: arg0, kind: command }
  - { call: spawn|spawnSync|execFile|execFileSync, at: arg1.element, kind: command, when: { last.shell: true } }
  - call: spawn|spawnSync|execFile|execFileSync
    at: arg1.1
    kind: command
    when: { arg1.element: [-c, /c], arg0: ["*sh", "*cmd", "*cmd.exe"] }
