import { exec } from 'node:child_process';

const body = { type: 'object', properties: { frames: { type: 'integer' }, name: { type: 'string' } } };

async function requireKeeper(request, reply) {
  if (!request.headers.authorization) reply.code(401).send();
}

export default async function hives(app) {
  app.addHook('onRequest', requireKeeper);
  app.post('/', { schema: { body } }, async (request) => {
    exec(`label --frames ${request.body.frames}`); // clean: CWE-78
    exec(`label --name ${request.body.name}`); // expect: CWE-78
  });
  app.route({
    method: 'DELETE',
    url: '/:id',
    handler: async (request) => exec(`retire ${request.params.id}`), // expect: CWE-78
  });
}
