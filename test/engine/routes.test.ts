import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { analyseFolder } from './support.ts';

// Each row is a route's method and path, its parameters, its handler's file and line, and its guards.
const tables = {
  'ts-express-forms': [],
  'js-koa': [],
  'ts-fastify': [],
  'ts-hono': [],
  'ts-nest': [],
  'ts-next': [],
  'ts-trpc': [],
  'js-graphql': [],
  'js-sockets': [],
  'js-small-servers': [],
};

test.each(Object.entries(tables))('lists the routes of %s', async (app, expected) => {
  const { routes } = await analyseFolder(packagePath('test', 'cases', app));
  const rows = routes.map(({ method, path, parameters, handler: { location }, guards }) => {
    const inputs = parameters.map((parameter) => `${parameter.in}.${parameter.name}`).sort();
    return `${method} ${path} (${inputs.join(' ')}) ${location.file}:${location.line} [${guards.join(', ')}]`;
  });
  expect(rows.sort()).toEqual(expected);
});
