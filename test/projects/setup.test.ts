import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { runnableApp } from '../support/runnable-app.ts';
import { suiteServer } from '../support/server.ts';

const server = suiteServer('postgres');
let project: string;
const ok = (call, body?, params = {}) => server.client.ok(call, { project, ...params }, { body });
const send = (call, body?, params = {}) => server.client.send(call, { project, ...params }, { body });
const states = (variables) => Object.fromEntries(variables.map(({ name, state }) => [name, state]));

async function stored(table: string) {
  return JSON.stringify((await sql`select to_jsonb(t) from ${sql.table(table)} t`.execute(server.db)).rows);
}

beforeAll(async () => {
  const compose =
    'services:\n  web: { build: ., command: node app.js }\n  db: { image: postgres }\n  search: { image: solr }';
  const code = `${flawedApp()}process.env.API_KEY; process.env.REGION;`;
  project = await server.client.createProject(uploadOf({ 'app.js': code, 'compose.yml': compose }));
});

test("a draft names what can't run, and the project is ready only with saved or detected instructions", async () => {
  expect(await ok(api.detection.get)).toMatchObject({
    instructions: { start: 'node app.js', services: ['postgres'] },
    problems: [expect.stringContaining("search can't run")],
    is_ready: false,
  });
  expect((await ok(api.projects.get)).status).toBe('awaiting_deployment_instructions');
  expect((await send(api.testDeployments.create)).status).toBe(409);

  const changes = { name: 'Shop', deployment_instructions: { start: 'node app.js', port: 8080 } };
  expect(await ok(api.projects.update, changes)).toMatchObject({ ...changes, status: 'ready' });
  expect((await ok(api.projects.update, {})).deployment_instructions).toEqual(changes.deployment_instructions);
  const cleared = await ok(api.projects.update, { deployment_instructions: null });
  expect(cleared.status).toBe('awaiting_deployment_instructions');

  const other = await ok(api.projects.create, uploadOf(runnableApp.fixed));
  expect(other.status).toBe('ready');
  const replaced = await ok(api.projects.replaceZip, uploadOf({ 'app.js': flawedApp() }), { project: other.id });
  expect(replaced.status).toBe('awaiting_deployment_instructions');
});

test.each([
  [{ deployment_instructions: { install: 'npm ci' } }, 'deployment_instructions.start'],
  [{ deployment_instructions: { start: 'x', services: ['mysql'] } }, 'must be postgres or redis'],
  [{ deployment_instructions: { start: 'x', login: { type: 'header', headers: { a: '[hidden]' } } } }, 'user/a'],
  [{ status: 'ready' }, 'status'],
])('%j is refused', async (body, cause) => {
  expect(await send(api.projects.update, body)).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining(cause) },
  });
});

test("a login's secrets are encrypted and never returned, and survive an edit of the rest", async () => {
  const fields = { username: 'ada', password: 'correct horse', code: `\${CODE}` };
  const login = { name: 'ada', type: 'form', path: '/login', fields };
  const saved = (await ok(api.projects.update, { deployment_instructions: { start: 'x', login } }))
    .deployment_instructions;
  expect(saved.login).toEqual([{ ...login, fields: { ...fields, password: '[hidden]' } }]);
  await ok(api.projects.update, { deployment_instructions: { ...saved, start: 'y' } });

  expect(await stored('projects')).not.toContain('correct horse');
  const row = await server.db.selectFrom('projects').selectAll().where('id', '=', project).executeTakeFirst();
  expect(server.platform.vault.open(`logins:${project}`, row.sealed_logins)).toContain('correct horse');
});

test('variables are added, suggested, imported, changed and deleted, and no value is stored in the clear', async () => {
  const { id: variable } = await ok(api.env.create, { name: 'API_KEY', value: 'first-secret' });
  expect((await send(api.env.create, { name: 'API_KEY', value: 'again' })).status).toBe(409);
  expect((await send(api.env.create, { name: 'A B', value: '' })).status).toBe(400);
  expect(states(await ok(api.env.sync))).toEqual({ API_KEY: 'set', REGION: 'missing' });

  expect((await send(api.env.sync, { dotenv: 'LOST=1\nnot a line' })).body.error).toContain('Line 2');
  const imported = await ok(api.env.sync, { dotenv: 'API_KEY=\nexport REGION="second-secret"\nLATER=' });
  expect(states(imported)).toEqual({ API_KEY: 'set', LATER: 'missing', REGION: 'set' });

  expect((await send(api.env.update, { name: 'REGION' }, { variable })).status).toBe(409);
  expect(await ok(api.env.update, { name: 'KEY' }, { variable })).toMatchObject({ name: 'KEY', state: 'set' });
  expect(await stored('env_variables')).not.toContain('secret');
  await ok(api.env.delete, undefined, { variable });
  const pages = await server.client.pages(api.env.list, { project }, { limit: 1 });
  expect(pages.map(states)).toEqual([{ LATER: 'missing' }, { REGION: 'set' }]);

  const tooMany = Array.from({ length: 499 }, (_, index) => `V${index}=1`).join('\n');
  expect((await send(api.env.sync, { dotenv: tooMany })).status).toBe(413);
  expect(await ok(api.env.list)).toHaveLength(2);
});

test("a registry's token is write-only, and replaces the one before", async () => {
  const url = 'https://npm.example.com';
  await ok(api.registryCredentials.save, { url, token: 'old-token' });
  const { id: credential } = await ok(api.registryCredentials.save, { url, token: 'new-token', username: 'ci' });
  expect(await ok(api.registryCredentials.list)).toMatchObject([{ url: `${url}/`, username: 'ci', state: 'set' }]);
  expect(await stored('registry_credentials')).not.toContain('-token');
  for (const bad of [
    { url: 'https://ci:token@npm.example.com', token: 'x' },
    { url, token: 'x\nregistry=y' },
  ]) {
    expect((await send(api.registryCredentials.save, bad)).status).toBe(400);
  }
  await ok(api.registryCredentials.delete, undefined, { credential });
  expect(await ok(api.registryCredentials.list)).toEqual([]);
});

test('a flag has a name of its own and a setup script', async () => {
  const { id: flag, has_script } = await ok(api.flags.create, { name: 'Invoice', description: 'Of Ada' });
  expect(has_script).toBe(false);
  expect((await send(api.flags.create, { name: 'Invoice' })).status).toBe(409);
  await ok(api.flags.setScript, { script: 'echo $FLAG' }, { flag });
  await ok(api.flags.update, { owner: 'ada' }, { flag });
  expect(await ok(api.flags.getScript, undefined, { flag })).toEqual({ script: 'echo $FLAG' });
  expect(await ok(api.flags.list)).toMatchObject([{ description: 'Of Ada', owner: 'ada', has_script: true }]);
  await ok(api.flags.delete, undefined, { flag });
  expect((await send(api.flags.get, undefined, { flag })).status).toBe(404);
});
