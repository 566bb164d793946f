const { exec } = require('node:child_process');

module.exports = async function (fastify) {
  fastify.get('/:id', async (request) => {
    exec(`weigh ${request.params.id}`); // expect: CWE-78
    exec(`weigh ${Number(request.params.id)}`); // clean: CWE-78
  });
};
