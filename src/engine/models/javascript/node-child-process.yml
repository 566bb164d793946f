package: [child_process, child-process-promise, promisify-child-process, mz/child_process]
types:
  # It takes a program and a list of arguments.
  Spawn: [spawn|spawnSync|execFile|execFileSync]
fixes:
  command: |
    Run the program without a shell, and pass each argument as its own item. Put `--` before input that could start with a dash.

    ```js
    const { execFile } = require('node:child_process');
    execFile('du', ['-sh', '--', folder], done);
    ```
sinks:
  - { call: exec|execSync|fork, at: arg0, kind: command }
  # With no shell, a library that runs the program that it is given is doing its job.
  - { on: Spawn, at: arg0, kind: command, origins: [request, stored, archive] }
  - { on: Spawn, at: arg0, kind: command, origins: library, when: { arg1+.shell: true } }
  - { on: Spawn, at: arg1.element, kind: command, when: { arg2.shell: true } }
  - on: Spawn
    at: arg1.1
    kind: command
    when:
      {
        arg1.element: [-c, -lc, -ec, /c, -command],
        arg0: &shells [sh, "*/sh", "*bash", "*zsh", "*dash", cmd, "*cmd.exe", powershell*, pwsh],
      }
  - { on: Spawn, at: arg1.2, kind: command, when: { arg1.element: [-l, /s, -noprofile], arg0: *shells } }
  - {
      on: Spawn,
      at: arg1.1,
      kind: command,
      when: { arg1.element: [-e, -c, -r], arg0: [node, .execPath, python*, perl, ruby, php] },
    }
  # These take --upload-pack, which names a program to run.
  - on: Spawn
    at: arg1.element
    kind: command
    severity: medium
    when: { arg0: git, arg1.element: [clone, fetch, pull, ls-remote] }
    unless: { arg1.element: [--, --end-of-options] }
