package: [cross-spawn, "@npmcli/promise-spawn", nano-spawn, node-pty]
types:
  child_process#Spawn: [^, spawn, sync]
