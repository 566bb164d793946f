import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { findServedRepository } from '../../src/github/installations/repositories.ts';
import { suiteApp, suiteGitHub } from '../support/github/suite.ts';
import { describeInstallation, type Installation, type Repository } from '../support/github/world.ts';

const github = suiteGitHub();
const server = suiteApp(github, 'postgres', {
  BETA_GATE: 'true',
  GITHUB_ACCOUNTS: 'acme,slow',
  GITHUB_ACCESS_SECONDS: '0',
  SCAN_CONCURRENCY: '0',
});
let shop: Repository;
let secret: Repository;
let installation: Installation;

beforeAll(async () => {
  const acme = github.addAccount('acme', 'Organization');
  [shop, secret] = ['shop', 'secret'].map((name) => github.addRepository(acme, name));
  installation = await github.install(acme, [shop, secret]);
  await server.idle();
  github.largestPage = 1;
});

async function tester(login: string, permission?) {
  const user = github.addAccount(login);
  if (permission) shop.collaborators.set(user, permission);
  const client = await server.signIn(user);
  await sql`update users set permissions = 1 where name = ${login}`.execute(server.db);
  return { user, client };
}

const create = (client, { id }) =>
  client.send(api.projects.create, {}, { body: { type: 'github_integration', repository_id: id } });
const checksOf = async ({ id }) => (await findServedRepository(server.db, id))?.projectId;

test('behind the gate, an installation waits to be linked and a new user to be let in', async () => {
  expect(await server.db.selectFrom('projects').select('id').execute()).toEqual([]);
  const client = await server.signIn(github.addAccount('newcomer'));
  expect(await client.send(api.integrations.params)).toMatchObject({
    status: 403,
    body: { error: expect.stringContaining('closed beta') },
  });
});

test("an installation isn't linked by its id alone, another's state or another's GitHub account", async () => {
  const { user, client } = await tester('outsider');
  const insider = await tester('insider', 'read');
  expect((await server.link(client, user, installation.id)).status).toBe(404);
  expect((await client.send(api.integrations.link, {}, { body: { installation_id: installation.id } })).status).toBe(
    404,
  );
  expect((await server.link(client, insider.user, installation.id)).status).toBe(409);
  expect((await server.link(client, user)).body.error).toMatch(/^installation_id: is required/);

  const { state } = await client.ok(api.integrations.params);
  const body = { state, code: github.people.grant(insider.user), installation_id: installation.id };
  expect((await insider.client.send(api.integrations.authorize, {}, { body })).body.error).toMatch(/^state:/);
  expect(await client.ok(api.integrations.list)).toEqual([]);
});

test("a reader links only their share, and their project doesn't post the checks", async () => {
  const { user, client } = await tester('reader', 'read');
  expect((await server.link(client, user, installation.id)).body).toEqual({
    organisation_id: client.org,
    state: 'linked',
  });
  const integration = await client.ok(api.integrations.get, { name: 'ACME' });
  expect(integration).toMatchObject({ active: true, account_name: 'acme', account_type: 'Organization' });
  const expected = { repositories: [{ id: shop.id, full_name: 'acme/shop', integration_id: integration.id }] };
  expect(await client.ok(api.integrations.repositories)).toMatchObject(expected);
  expect(await client.ok(api.integrations.repositoriesOf, { name: 'acme' })).toMatchObject(expected);

  expect((await create(client, secret)).status).toBe(404);
  const { id: project } = (await create(client, shop)).body;
  expect((await create(client, shop)).body.id).toBe(project);
  expect(await checksOf(shop)).toBeUndefined();

  shop.collaborators.delete(user);
  expect((await client.send(api.projects.get, { project })).status).toBe(404);
});

test("a writer's project posts the checks while the account is linked", async () => {
  const { client } = await tester('writer', 'write');
  const [{ installation_id }] = await client.ok(api.integrations.unlinked);
  await client.ok(api.integrations.link, {}, { body: { installation_id } });
  expect(await client.ok(api.integrations.unlinked)).toEqual([]);
  const { id: project } = (await create(client, shop)).body;
  expect(await checksOf(shop)).toBe(project);

  await client.ok(api.integrations.delete, { name: 'acme' });
  expect(await checksOf(shop)).toBeUndefined();
  expect(await client.ok(api.integrations.repositoryOfProject, { project })).toMatchObject({ active: false });
  await client.ok(api.integrations.link, {}, { body: { installation_id } });
  expect(await checksOf(shop)).toBe(project);
});

test('linking an installation gives nobody a way to sign in as the operator', async () => {
  const user = github.addAccount('helper');
  shop.collaborators.set(user, 'admin');
  expect((await server.link(server.client, user, installation.id)).status).toBe(200);
  expect((await (await server.signIn(user)).ok(api.users.getPrivate, { user: '@me' })).permissions).toBe(0);
});

test("a request waits for an owner's approval, and its history outlives the installation", async () => {
  const { user, client } = await tester('asker');
  const account = github.addAccount('slow', 'Organization');
  const states = async () => (await client.ok(api.integrations.list)).map(({ state, active }) => [state, active]);
  github.people.installRequests.push({ account, requester: user });
  expect((await server.link(client, user)).body.state).toBe('awaiting_approval');
  expect(await states()).toEqual([['awaiting_approval', false]]);

  const repository = github.addRepository(account, 'app');
  repository.collaborators.set(user, 'write');
  const approved = await github.install(account, [repository]);
  await server.idle();
  expect(await states()).toEqual([['active', true]]);
  const { id: project } = (await create(client, repository)).body;

  github.installations.pop();
  await github.send('installation.deleted', { installation: describeInstallation(approved) });
  await server.idle();
  expect(await states()).toEqual([['removed', false]]);
  await client.ok(api.scans.list, { project });
});

test("an account outside GITHUB_ACCOUNTS can't be linked", async () => {
  const { user, client } = await tester('elsewhere');
  const { id } = await github.install(user, [github.addRepository(user, 'app')]);
  expect(await server.link(client, user, id)).toMatchObject({
    status: 403,
    body: { error: expect.stringContaining('GITHUB_ACCOUNTS') },
  });
});

test("GitHub's refusal of our credentials doesn't sign the caller out", async () => {
  github.fail('GET /app', { status: 401, message: 'Bad credentials' });
  const { status, body } = await server.client.send(api.integrations.params);
  expect([status, body.error]).toEqual([503, 'GitHub answered 401: Bad credentials']);
});
