import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { analyseFolder } from './support.ts';

// Each row is a route's method and path, its parameters, its handler's file and line, and its guards.
const tables = {
  'ts-express-forms': [
    'ALL / (body.filename body.name) parsers.ts:11 []',
    'GET /about (query.name) server.ts:24 [requireKeeper]',
    'GET /hives/:id (path.id) controller.ts:4 [requireKeeper]',
    'GET /scales/:id (path.id) validated.ts:14 [param().isInt()]',
    'GET /terms () server.ts:25 [requireKeeper]',
    'POST /hives/photos (header.host) server.ts:14 [requireKeeper, multer().single()]',
    'POST /scales (body.name) validated.ts:8 [body().trim().isInt(), body().escape()]',
    'PUT /hives/:id (body.name path.id) controller.ts:8 [requireKeeper]',
  ],
  'js-koa': [
    'GET /api/v1/echo (query.name) app.js:30 []',
    'GET /api/v1/files (query.name query.next) app.js:41 []',
    'GET /api/v1/hello (query.name) app.js:27 []',
    'GET /api/v1/hives/:id (path.id) hives.js:3 [rememberYard]',
    'GET /api/v1/page (query.name) app.js:37 []',
    'GET /api/v1/plain (query.name) app.js:33 []',
    'POST /api/v1/reports (body.format body.title query.year) app.js:19 []',
  ],
  'ts-fastify': [
    'DELETE /hives/:id (path.id) hives.ts:18 [requireKeeper]',
    'GET /hello (query.name) server.ts:7 []',
    'GET /page (query.name) server.ts:10 []',
    'GET /returned (query.name) server.ts:13 []',
    'GET /scales (query.scale) server.ts:19 []',
    'POST /hives (body.name) hives.ts:11 [requireKeeper]',
  ],
  'ts-hono': [
    'GET /api/hives/:id (path.id) app.ts:9 [bearerAuth()]',
    'GET /api/hives/:id/card (path.id) app.ts:10 [bearerAuth()]',
    'GET /api/hives/:id/raw (path.id) app.ts:11 [bearerAuth()]',
    'GET /api/hives/:id/text (path.id) app.ts:12 [bearerAuth()]',
    'POST /api/hives (body.name query.next) app.ts:14 [bearerAuth()]',
    'PUT /api/scales (argument.name) app.ts:26 [zValidator()]',
  ],
  'ts-nest': [
    'EVENT ping (argument.host) hives.controller.ts:59 []',
    'GET /hives/:id (path.id query.unit) hives.controller.ts:13 [KeeperGuard]',
    'GET /hives/card (query.note) hives.controller.ts:43 [KeeperGuard]',
    'GET /hives/hello (query.name) hives.controller.ts:20 [KeeperGuard]',
    'GET /hives/leave (query.next) hives.controller.ts:37 [KeeperGuard]',
    'GET /hives/plain (query.name) hives.controller.ts:26 [KeeperGuard]',
    'MUTATION rename (argument.name) hives.controller.ts:51 []',
    'POST /hives (body.next) hives.controller.ts:31 [KeeperGuard]',
  ],
  'ts-next': [
    'ACTION rename (cookie.theme) app/actions.ts:6 []',
    'ALL /api/hello (query.json query.name) pages/api/hello.ts:1 []',
    'GET /api/hives/:id (path.id) app/api/hives/[id]/route.ts:4 []',
    'GET /search (query.term) app/(shop)/search/page.tsx:1 []',
    'POST /api/hives/:id (body.name header.x-yard path.id) app/api/hives/[id]/route.ts:12 []',
    'PUT /api/hives/:id (path.id) app/api/hives/[id]/route.ts:18 []',
  ],
  'ts-trpc': ['MUTATION hives.rename (argument.name) router.ts:9 []', 'QUERY ping () router.ts:18 []'],
  'js-graphql': [
    'MUTATION Mutation.rename (argument.input) server.js:12 []',
    'QUERY Query.frame (argument.id) mercurius.js:4 []',
    'QUERY Query.hive (argument.name) server.js:8 []',
    'QUERY Query.yard () server.js:9 []',
    'QUERY ping (argument.host) server.js:19 []',
    'QUERY scale (argument.id) server.js:24 []',
  ],
  'js-sockets': ['EVENT message () server.js:12 []', 'EVENT weigh (argument.hive) server.js:7 []'],
  'js-small-servers': [
    'DELETE /scales/:id (path.id) others.js:5 []',
    'GET /hives/{id} (path.id) hapi.js:7 []',
    'GET /plain (query.name) hapi.js:11 []',
    'GET /yards/:name (path.name) others.js:10 []',
    'POST /leave (body.next) hapi.js:10 []',
  ],
};

test.each(Object.entries(tables))('lists the routes of %s', async (app, expected) => {
  const { routes } = await analyseFolder(packagePath('test', 'cases', app));
  const rows = routes.map(({ method, path, parameters, handler: { location }, guards }) => {
    const inputs = parameters.map((parameter) => `${parameter.in}.${parameter.name}`).sort();
    return `${method} ${path} (${inputs.join(' ')}) ${location.file}:${location.line} [${guards.join(', ')}]`;
  });
  expect(rows.sort()).toEqual(expected);
});
