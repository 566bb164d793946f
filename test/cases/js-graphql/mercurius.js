const { exec } = require('node:child_process');

require('fastify')().register(require('mercurius'), {
  resolvers: { Query: { frame: (parent, { id }) => exec(`weigh ${id}`) } }, // expect: CWE-78
});
