package: [ssh2, node-ssh]
types:
  Client: [Client|NodeSSH.new, ^Client.on|connect.result]
fixes:
  command: |
    The other machine runs the text in a shell, so quote each argument.

    ```js
    const { quote } = require('shell-quote');
    client.exec(quote(['du', '-sh', '--', folder]), done);
    ```
sinks:
  - { on: Client, call: exec|execCommand, at: arg0, kind: command }
