import { expect, onTestFinished, test } from 'vitest';
import { api, namedCalls, pathOf } from '../../src/contract/index.ts';
import { newStorage } from '../support/databases.ts';
import { startTestServer, suiteServer } from '../support/server.ts';

const server = suiteServer('postgres');
const get = (path: string) => fetch(server.url + path);

test('/healthz needs no token', async () => {
  expect(await (await get('/healthz')).json()).toEqual({ status: 'ok' });
});

test('without its database, /healthz is a 503 and a call is a 500 that gives nothing away', async () => {
  const { client, db, close } = await startTestServer({ ...(await newStorage('postgres')), LOG_LEVEL: 'silent' });
  onTestFinished(close);
  await db.destroy();
  expect((await client.fetch('/healthz')).status).toBe(503);
  const { status, body } = await client.send(api.projects.list);
  expect([status, body.error]).toEqual([500, "Something went wrong on the server. The server's log has the cause."]);
});

test('the OpenAPI description has every call, with its parameters and bodies', async () => {
  const { openapi, paths } = await (await get('/api/openapi.json')).json();
  expect(openapi).toBe('3.1.0');
  for (const [name, { path, method }] of namedCalls) {
    const { operationId, parameters } = paths[path][method.toLowerCase()];
    const inPath = parameters.filter((parameter) => parameter.in === 'path' && parameter.required);
    expect([operationId, inPath.map((parameter) => `{${parameter.name}}`)]).toEqual([
      name,
      path.match(/\{\w+\}/g) ?? [],
    ]);
  }
  const { content } = paths[api.projects.create.path].post.requestBody;
  expect(content['multipart/form-data'].schema.required).toEqual(['type', 'zip_upload']);
  expect(content['application/json'].schema.oneOf[0].required).toEqual(['type', 'repository_url', 'name']);
});

test('any page address gets the dashboard, under a strict policy', async () => {
  const page = await get('/organisations/any/projects');
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'none';script-src 'self';style-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toContain('unsafe');
  expect(page.headers.get('cache-control')).toBe('no-cache');

  const script = await get((await page.text()).match(/src="(\/assets\/[^"]+)"/)[1]);
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toContain('immutable');
});

test.each([
  ['/assets/missing.js', 404],
  ['/assets/..%2f..%2fcli.js', 403],
  ['/api/nothing', 404],
  ['/api/users/%E0', 400],
])('%s is a %i in JSON, with no path on disk', async (path, status) => {
  const reply = await get(path);
  expect(reply.status).toBe(status);
  expect((await reply.json()).error).not.toContain('dist');
});

test.each([
  ['application/json', '{"type":', 400, "isn't valid JSON"],
  ['application/json', '{"type":"public_repository"}', 400, 'repository_url: is required; name: is required.'],
  ['application/json', '{"type":"sample","name":"a\\u0000"}', 400, 'name: must not hold control characters.'],
  ['application/json', '{"type":"floppy"}', 400, 'public_repository'],
  ['application/json', JSON.stringify({ type: 'sample', name: 'n'.repeat(102_400) }), 413, '100 KB'],
  ['text/plain', '{"type":"sample"}', 415, 'application/json or multipart/form-data'],
  ['multipart/form-data', 'no boundary', 400, 'Boundary not found'],
  [
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data; name="zip_upload"; filename="a"\r\n\r\nPK',
    400,
    'Unexpected end',
  ],
])('a bad %s body (%#) is refused with its cause', async (type, body, status, cause) => {
  const path = pathOf(api.projects.create, { org: server.client.org });
  const reply = await server.client.fetch(path, { method: 'POST', headers: { 'content-type': type }, body });
  expect([reply.status, await reply.json()]).toEqual([status, { error: expect.stringContaining(cause) }]);
});

test.each([{ limit: 0 }, { limit: 1001 }, { limit: 'many' }, { cursor: 'made-up' }])(
  'the page %j is refused',
  async (query) => {
    const { status, body } = await server.client.send(api.projects.list, {}, { query });
    expect([status, body.error.split(':')[0]]).toEqual([400, Object.keys(query)[0]]);
  },
);
