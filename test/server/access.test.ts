import { beforeAll, describe, expect, test } from 'vitest';
import { api, namedCalls } from '../../src/contract/index.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { Client, suiteServer } from '../support/server.ts';

const server = suiteServer('postgres');
let stranger: Client;
let ours: Record<string, string>;
let theirs: Record<string, string>;

async function resourcesOf(client: Client) {
  const { params, findings } = await client.scan(await client.createProject(uploadOf({ 'app.js': flawedApp() })));
  const { id: user } = await client.ok(api.users.get, { user: '@me' });
  return { user, org: client.org, ...params, finding: findings[0].id };
}

beforeAll(async () => {
  stranger = await server.addStranger();
  [ours, theirs] = await Promise.all([resourcesOf(server.client), resourcesOf(stranger)]);
});

const guarded = namedCalls.filter(([, call]) => call.access !== 'anyone');

test('only signing in is open to anyone', () => {
  expect(namedCalls.filter(([, call]) => call.access === 'anyone').map(([name]) => name)).toEqual(['login.useLink']);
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
    const foreign = await stranger.send(call, { ...ours, ...own });
    const missing = await stranger.send(call, { ...ours, ...own, [name]: crypto.randomUUID() });
    expect([foreign.status, foreign.body]).toEqual([404, missing.body]);
    expect((await stranger.send(call, { ...theirs, [name]: "1' or" })).status).toBe(404);
  });
});

test.each(guarded.filter(([, call]) => call.method === 'GET'))('%s still answers its owner', async (_name, call) => {
  expect((await server.client.send(call, ours)).status).toBe(200);
});

test("lists hold nothing of anyone else's", async () => {
  expect((await stranger.ok(api.organisations.list)).map(({ organisation }) => organisation.id)).toEqual([theirs.org]);
  expect((await stranger.ok(api.projects.list)).map(({ id }) => id)).toEqual([theirs.project]);
  expect((await stranger.ok(api.scans.list, theirs)).map(({ id }) => id)).toEqual([theirs.scan]);
  expect((await stranger.ok(api.findings.listOfProject, theirs)).map(({ id }) => id)).toEqual([theirs.finding]);
});
