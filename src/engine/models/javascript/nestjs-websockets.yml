package: "@nestjs/websockets"
types:
  socket.io#Socket: [ConnectedSocket.result.decorated]
sources:
  - { at: MessageBody.result.decorated, in: argument, shape: any }
