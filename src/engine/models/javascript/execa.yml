package: execa
types:
  child_process#Spawn: [^, execa, execaSync, sync]
fixes:
  command: |
    Name the program yourself, pass each argument as its own item, and leave `shell` off.

    ```js
    await execa('du', ['-sh', '--', folder]);
    ```
sinks:
  - { call: execaCommand|execaCommandSync|command|commandSync|shell|shellSync|execaNode, at: arg0, kind: command }
known:
  - { call: [$, $.sync|result] }
