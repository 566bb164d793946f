package: ws
types:
  Server: [Server|WebSocketServer.new, WebSocket.Server.new]
  Client: [^Server.on(connection).arg1.param0, ^Server.handleUpgrade.arg3.param0]
  http#Request: [^Server.on(connection).arg1.param1]
sources:
  - on: Client
    at: [on|once.(message).arg1.param0, addEventListener(message).arg1.param0.data, onmessage.param0.data]
    in: body
routes:
  - { on: Client, call: on(message), method: EVENT, path: arg0, handlers: arg1 }
