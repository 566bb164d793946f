const { exec } = require('node:child_process');
const { Server } = require('socket.io');
const { WebSocketServer } = require('ws');

new Server(3000).of('/yard').on('connection', (socket) => {
  exec(`greet ${socket.handshake.query.name}`); // expect: CWE-78
  socket.on('weigh', ({ hive }) => exec(`weigh ${hive}`)); // expect: CWE-78
  socket.on('disconnect', (reason) => exec(`logger ${reason} ${socket.id}`)); // clean: CWE-78
});

new WebSocketServer({ port: 3001 }).on('connection', (client) => {
  client.on('message', (data) => exec(`weigh ${JSON.parse(data).hive}`)); // expect: CWE-78
  client.on('close', (code) => exec(`logger ${code}`)); // clean: CWE-78
});
