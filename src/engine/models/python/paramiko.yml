language: python
package: paramiko
types:
  Client: [SSHClient.result|new, client.SSHClient.result|new]
fixes:
  command: |
    Quote the value, since the remote shell reads the command.

    ```python
    client.exec_command(f"du -s -- {shlex.quote(folder)}")
    ```
sinks:
  - { on: Client, call: exec_command, at: arg0:command, kind: command }
hazards:
  - { call: [AutoAddPolicy, client.AutoAddPolicy], kind: tls, severity: low }
