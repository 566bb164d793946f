package: socket.io
types:
  Server: [result, new, Server|listen.result|new, Namespace.new, ^Server.sockets, ^Server.of|use|listen|attach.result]
  Socket: [^Server.on.(connection)|(connect).arg1.param0, ^Server.use.arg0.param0, Socket.new, ^Socket.on|once.result]
  http#Request: [^Socket.request]
shared: [Socket]
sources:
  - { on: Socket, at: [on|once.arg1.params, onAny.arg0.params], in: argument, shape: any }
  - { on: Socket, at: on|once.(disconnect)|(disconnecting)|(error).arg1.params, in: argument, clears: all }
  - { on: Socket, at: handshake.query, in: query }
  - { on: Socket, at: handshake.auth, in: body, shape: object }
  - { on: Socket, at: handshake.headers, in: header }
routes:
  - { on: Socket, call: on|once, method: EVENT, path: arg0, handlers: arg1, unless: { arg0: [disconnect*, error] } }
  - { on: Socket, call: onAny, method: EVENT, handlers: arg0 }
