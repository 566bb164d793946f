import { exec } from 'node:child_process';
import Fastify, { type FastifyPluginAsync, type FastifyReply, type FastifyRequest } from 'fastify';
import hives from './hives';

const app = Fastify();
app.register(hives, { prefix: '/hives' });
app.get('/hello', async (request, reply) => {
  reply.send(`<h1>${request.query.name}</h1>`); // clean: CWE-79
});
app.get('/page', async (request, reply) => {
  reply.type('text/html').send(`<h1>${request.query.name}</h1>`); // expect: CWE-79
});
app.get('/returned', async (request, reply) => {
  reply.type('text/html');
  return `<h1>${request.query.name}</h1>`; // expect: CWE-79
});

export const scales: FastifyPluginAsync = async (fastify) => {
  fastify.get('/scales', (request) => exec(`weigh ${request.query.scale}`)); // expect: CWE-78
};

export function leave(request: FastifyRequest, reply: FastifyReply) {
  reply.redirect(request.query.next); // expect: CWE-601
}
