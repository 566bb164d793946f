import { beforeAll, describe, expect, test } from 'vitest';
import { api, namedCalls } from '../../src/contract/index.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { suiteApp, suiteGitHub } from '../support/github/suite.ts';
import { Client } from '../support/server.ts';

const github = suiteGitHub();
const server = suiteApp(github, 'postgres', { BETA_GATE: 'true' });
let stranger: Client;
let ours: Record<string, string>;
let theirs: Record<string, string>;

async function resourcesOf(client: Client, name: string) {
  const account = github.addAccount(name);
  const repository = github.addRepository(account, 'app', { 'app.js': flawedApp() });
  await server.link(client, account, (await github.install(account, [repository])).id);
  const project = await client.createProject({ type: 'github_integration', repository_id: repository.id });
  const { params, findings } = await client.scan(project);
  const { id: user } = await client.ok(api.users.get, { user: '@me' });
  const add = async (call, body) => (await client.ok(call, params, { body })).id;
  const [deployment, testDeployment] = await server.db
    .insertInto('deployments')
    .values([params.scan, null].map((scan_id) => ({ project_id: project, scan_id, status: 'terminated' })))
    .returning('id')
    .execute();
  return {
    ...{ user, name, org: client.org, ...params, finding: findings[0].id },
    variable: await add(api.env.create, { name: 'KEY', value: 'value' }),
    flag: await add(api.flags.create, { name: 'flag' }),
    credential: await add(api.registryCredentials.save, { url: 'https://npm.example.com', token: 'token' }),
    deployment: deployment.id,
    testDeployment: testDeployment.id,
  };
}

beforeAll(async () => {
  stranger = await server.addStranger();
  [ours, theirs] = await Promise.all([resourcesOf(server.client, 'ours'), resourcesOf(stranger, 'theirs')]);
});

const idsFor = (call, ids) =>
  call.path.includes('test_deployments') ? { ...ids, deployment: ids.testDeployment } : ids;

const guarded = namedCalls.filter(([, call]) => call.access !== 'anyone');

test('only signing in is open to anyone', () => {
  const open = namedCalls.filter(([, call]) => call.access === 'anyone');
  expect(open.map(([, { path }]) => path).filter((path) => !path.startsWith('/api/login/'))).toEqual([]);
  expect(open).toHaveLength(4);
});

test('every call inside an organisation needs a member', () => {
  for (const [name, { path, access }] of namedCalls) expect(access === 'member', name).toBe(path.includes('{org}'));
});

describe.each(guarded)('%s', (_name, call) => {
  const names = Object.keys(call.params.shape);

  test('is a 401 without a valid token', async () => {
    for (const token of [undefined, 'pls_unknown']) {
      expect((await new Client(server.url, token).send(call, ours)).status).toBe(401);
    }
  });

  // The stranger puts their own ids first, to get past each check in turn.
  test.each(names.map((name, depth) => [name, depth]))("is a 404 for someone else's %s", async (name, depth) => {
    const own = Object.fromEntries(names.slice(0, depth).map((outer) => [outer, theirs[outer]]));
    const valid = call === api.flags.setScript ? { body: { script: 'true' } } : {};
    const foreign = await stranger.send(call, { ...idsFor(call, ours), ...own }, valid);
    const missing = await stranger.send(call, { ...ours, ...own, [name]: crypto.randomUUID() }, valid);
    expect([foreign.status, foreign.body]).toEqual([404, missing.body]);
    expect((await stranger.send(call, { ...theirs, [name]: "1' or" })).status).toBe(404);
  });
});

test.each(guarded.filter(([, call]) => call.method === 'GET'))('%s still answers its owner', async (_name, call) => {
  expect((await server.client.send(call, idsFor(call, ours))).status).toBe(200);
});

test.each(guarded.filter(([, call]) => call.access === 'operator'))('%s is for the operator', async (_name, call) => {
  expect((await stranger.send(call)).status).toBe(403);
});

test("lists hold nothing of anyone else's", async () => {
  expect((await stranger.ok(api.organisations.list)).map(({ organisation }) => organisation.id)).toEqual([theirs.org]);
  expect((await stranger.ok(api.projects.list)).map(({ id }) => id)).toEqual([theirs.project]);
  expect((await stranger.ok(api.scans.list, theirs)).map(({ id }) => id)).toContain(theirs.scan);
  expect((await stranger.ok(api.scans.list, theirs)).map(({ id }) => id)).not.toContain(ours.scan);
  expect((await stranger.ok(api.findings.listOfProject, theirs)).map(({ id }) => id)).toEqual([theirs.finding]);
});
