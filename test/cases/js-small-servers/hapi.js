const Hapi = require('@hapi/hapi');

const server = Hapi.server({ port: 3000 });
server.route({
  method: 'GET',
  path: '/hives/{id}',
  handler: (request) => `<h1>${request.params.id}</h1>`, // expect: CWE-79
});
server.route([
  { method: 'POST', path: '/leave', handler: (request, h) => h.redirect(request.payload.next) }, // expect: CWE-601
  { method: 'GET', path: '/plain', handler: (request, h) => h.response(request.query.name).type('text/plain') }, // clean: CWE-79
]);
