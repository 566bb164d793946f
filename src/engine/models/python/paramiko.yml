language: python
package: paramiko
types:
  Client: [SSHClient.result|new, client.SSHClient.result|new]
sinks:
  - { on: Client, call: exec_command, at: arg0:command, kind: command }
hazards:
  - { call: [AutoAddPolicy, client.AutoAddPolicy], kind: tls, severity: low }
