import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { suiteServer } from '../support/server.ts';
import { addMember, addOwner, addProject, addUser, invitationToken, withToken } from '../support/teams.ts';

const server = suiteServer('postgres', { BETA_GATE: 'true', SCAN_CONCURRENCY: '0' });

const setRole = (by, member, role) => by.send(api.members.setRole, { member: member.id }, { body: { role } });
const invite = (by, body = {}) => by.ok(api.invitations.create, {}, { body: { role: 'member', ...body } });
const accept = (user, invitation) =>
  user.send(api.invitations.accept, {}, { body: { token: invitationToken(invitation) } });
const statusesOf = async (replies) => (await Promise.all(replies)).map(({ status }) => status).sort();
const rowsOf = (table, org) => server.db.selectFrom(table).selectAll().where('organisation_id', '=', org).execute();
const expire = (table, id) =>
  server.db.updateTable(table).set({ expires_at: sql`now()` }).where('id', '=', id).execute();

describe('members', () => {
  test('the last owner can neither leave nor step down, until there is another', async () => {
    const owner = await addOwner(server);
    const member = await addMember(server, owner.org, 'member');
    const refusal = {
      status: 409,
      body: { error: 'An organisation needs an owner. Make someone else an owner first.' },
    };
    expect(await owner.send(api.teams.leave)).toMatchObject(refusal);
    expect(await setRole(owner, owner, 'viewer')).toMatchObject(refusal);

    await setRole(owner, member, 'owner');
    expect((await member.pages(api.members.list, {}, { limit: 1 })).flat()).toHaveLength(2);
    await owner.ok(api.teams.leave);
    expect((await owner.send(api.organisations.get)).status).toBe(404);
    expect(await member.ok(api.members.list)).toMatchObject([{ user: { id: member.id }, role: 'owner' }]);
  });

  test.each([
    ['leave', (self) => self.send(api.teams.leave)],
    ['step down', (self) => setRole(self, self, 'member')],
    ['demote each other', (self, other) => setRole(self, other, 'viewer')],
    ['remove each other', (self, other) => self.send(api.members.remove, { member: other.id })],
  ])('two owners who %s at once leave one owner', async (_name, act) => {
    for (let round = 0; round < 3; round++) {
      const first = await addOwner(server);
      const second = await addMember(server, first.org, 'owner');
      const statuses = await statusesOf([act(first, second), act(second, first)]);
      expect(statuses.filter((status) => status === 200)).toHaveLength(1);
      expect(statuses[1]).toBeLessThan(500);
      expect((await rowsOf('memberships', first.org)).filter(({ role }) => role === 'owner')).toHaveLength(1);
    }
  });
});

describe('organisations', () => {
  test('have a name of one line, which an owner changes', async () => {
    const owner = await addOwner(server);
    const rename = (name) => owner.send(api.teams.rename, {}, { body: { name } });
    expect(await statusesOf([' ', 'a\nb', 'x'.repeat(101)].map(rename))).toEqual([400, 400, 400]);
    await rename(' Hives ');
    expect(await owner.ok(api.organisations.get)).toMatchObject({ name: 'Hives', balance: '0' });
  });

  test('are limited for each owner, also when made at once', async () => {
    const user = await addUser(server);
    const replies = Array.from({ length: 22 }, () => user.send(api.teams.create, {}, { body: { name: 'More' } }));
    expect(await statusesOf(replies)).toEqual([...Array(20).fill(201), 413, 413]);
  });
});

describe('invitations', () => {
  test('let in exactly one person, and are stored hashed', async () => {
    const owner = await addOwner(server, { name: 'Ada' });
    const invitation = await invite(owner, { role: 'viewer', email: 'bo@example.test' });
    expect(invitation.mail).toBe('not_set_up');
    const body = { token: invitationToken(invitation) };
    expect(JSON.stringify(await rowsOf('invitations', owner.org))).not.toContain(body.token);

    const users = await Promise.all([addUser(server), addUser(server), addUser(server)]);
    expect(await users[0].ok(api.invitations.preview, {}, { body })).toEqual({
      organisation: { id: owner.org, name: 'Apiary' },
      role: 'viewer',
      invited_by: 'Ada',
      is_member: false,
    });
    expect(await statusesOf(users.map((user) => accept(user, invitation)))).toEqual([200, 404, 404]);
    expect((await owner.ok(api.members.list)).map(({ role }) => role)).toEqual(['owner', 'viewer']);
    expect(await owner.ok(api.invitations.list)).toEqual([]);
  });

  test("change no member's role, and stay usable", async () => {
    const owner = await addOwner(server);
    const invitation = await invite(owner, { role: 'owner' });
    const viewer = await addMember(server, owner.org, 'viewer');
    expect((await accept(viewer, invitation)).body.permissions).toEqual({ role: 'viewer' });
    expect(await owner.ok(api.invitations.list)).toHaveLength(1);
  });

  test.each([
    ['expire', (_owner, _maker, { id }) => expire('invitations', id)],
    ['are revoked', (owner, _maker, { id }) => owner.ok(api.invitations.revoke, { invitation: id })],
    ['outlast their maker', (owner, maker) => owner.ok(api.members.remove, { member: maker.id })],
    ["outlast their maker's role", (owner, maker) => setRole(owner, maker, 'member')],
  ])('stop working once they %s', async (_name, end) => {
    const owner = await addOwner(server);
    const maker = await addMember(server, owner.org, 'owner');
    const invitation = await invite(maker);
    await end(owner, maker, invitation);
    expect((await accept(await addUser(server), invitation)).status).toBe(404);
  });

  test("don't open the beta gate", async () => {
    const owner = await addOwner(server);
    const waiting = await addUser(server, { permissions: 0 });
    expect((await accept(waiting, await invite(owner))).status).toBe(200);
    const refused = [
      waiting.send(api.projects.list, { org: owner.org }),
      waiting.send(api.teams.create, {}, { body: { name: 'Mine' } }),
    ];
    expect(await statusesOf(refused)).toEqual([403, 403]);
  });

  test('are limited to 100 a day', async () => {
    const owner = await addOwner(server);
    const entry = { organisation_id: owner.org, user_id: owner.id, action: 'invitation.create', details: '{}' };
    await server.db.insertInto('audit_entries').values(Array(99).fill(entry)).execute();
    await invite(owner);
    expect((await owner.send(api.invitations.create, {}, { body: { role: 'member' } })).status).toBe(429);
  });
});

describe('API tokens', () => {
  test('are shown once, note their use, and end when revoked or expired', async () => {
    const owner = await addOwner(server);
    const [token, brief] = [await withToken(owner), await withToken(owner, { expires_in_days: 1 })];
    await token.ok(api.projects.list);
    expect(await owner.ok(api.apiTokens.list)).toMatchObject([
      { scopes: ['read'], expires_at: null, last_used_at: expect.any(String) },
      { expires_at: expect.any(String), last_used_at: null },
    ]);
    expect(JSON.stringify(await rowsOf('api_tokens', owner.org))).not.toContain(token.token);

    await brief.ok(api.projects.list);
    await owner.ok(api.apiTokens.revoke, { apiToken: token.id });
    await expire('api_tokens', brief.id);
    expect(await statusesOf([token, brief].map((each) => each.send(api.projects.list)))).toEqual([401, 401]);
  });

  test("do what their scopes name, within their maker's present role", async () => {
    const owner = await addOwner(server);
    const maker = await addMember(server, owner.org, 'owner');
    const token = await withToken(maker, { scopes: ['scans'] });
    const project = await addProject(server, owner.org);
    const change = (client, body) => client.send(api.projects.update, { project }, { body });
    const scan = await token.startScan(project);
    expect((await change(token, { name: 'New' })).body.error).toBe('That needs an API token with the scope projects.');
    const editor = await withToken(maker, { scopes: ['projects'] });
    const changes = [change(editor, { name: 'New' }), change(editor, { share_secrets_with_forks: true })];
    expect(await statusesOf(changes)).toEqual([200, 403]);

    await setRole(owner, maker, 'viewer');
    expect(await statusesOf([token.send(api.scans.get, scan), token.send(api.scans.cancel, scan)])).toEqual([200, 403]);
    expect((await maker.send(api.apiTokens.create, {}, { body: { name: 'x', scopes: ['scans'] } })).status).toBe(403);
    await maker.ok(api.teams.leave);
    expect((await token.send(api.scans.get, scan)).status).toBe(401);
  });

  test("don't reach their maker's other organisations, and only owners see other people's", async () => {
    const owner = await addOwner(server);
    const member = await addMember(server, owner.org, 'member');
    const token = await withToken(owner);
    const { id: org } = await owner.ok(api.teams.create, {}, { body: { name: 'Second' } });
    expect((await token.send(api.projects.list, { org })).status).toBe(404);

    const own = await withToken(member);
    expect(await member.ok(api.apiTokens.list)).toMatchObject([{ id: own.id }]);
    expect((await member.send(api.apiTokens.revoke, { apiToken: token.id })).status).toBe(404);
    await owner.ok(api.apiTokens.revoke, { apiToken: own.id });
  });
});

test('the audit log says who changed what and with which token, holds no secret, and filters', async () => {
  const owner = await addOwner(server, { name: 'Ada' });
  const member = await addMember(server, owner.org, 'member', { name: 'Bo' });
  const token = await withToken(member, { name: 'Deploy', scopes: ['projects'] });
  const project = await owner.createProject({ type: 'sample', name: 'Shop' });
  const add = async (call, body, params = {}) => (await token.ok(call, { project, ...params }, { body })).id;
  const variable = await add(api.env.create, { name: 'KEY', value: 'hush-1' });
  await add(api.env.update, { value: 'hush-2' }, { variable });
  await add(api.env.sync, { dotenv: 'OTHER=hush-3' });
  await add(api.env.delete, undefined, { variable });
  const credential = await add(api.registryCredentials.save, { url: 'https://npm.example.com', token: 'hush-4' });
  await add(api.registryCredentials.delete, undefined, { credential });
  const flag = await add(api.flags.create, { name: 'canary' });
  await add(api.flags.setScript, { script: 'echo hush-5' }, { flag });
  expect((await token.send(api.flags.create, { project }, { body: { name: 'canary' } })).status).toBe(409);
  await owner.ok(api.checks.saveSettings, { project }, { body: { report_only: true } });
  await owner.ok(api.projects.delete, { project });

  const entries = (await owner.pages(api.auditLog.list, {}, { limit: 5 })).flat().reverse();
  expect(
    entries.map(({ actor, action, target, token_name }) => [actor, action, target, token_name].join(' ').trim()),
  ).toEqual([
    'Ada organisation.create Apiary',
    'Bo token.create Deploy',
    'Ada project.create',
    'Bo env.create KEY Deploy',
    'Bo env.update KEY Deploy',
    'Bo env.import  Deploy',
    'Bo env.delete KEY Deploy',
    'Bo credential.save https://npm.example.com/ Deploy',
    'Bo credential.delete https://npm.example.com/ Deploy',
    'Bo flag.create canary Deploy',
    'Bo flag.change_script canary Deploy',
    'Ada check.report_only_on',
    'Ada project.delete',
  ]);
  expect(entries.at(-1).project).toEqual({ id: project, name: 'Shop' });
  expect(JSON.stringify(entries)).not.toContain('hush');

  const count = async (query) => (await owner.ok(api.auditLog.list, {}, { query })).length;
  const [since, until] = [entries[0], entries.at(-1)].map(({ created_at }) => created_at.slice(0, 10));
  const queries = [
    { action: 'env' },
    { action: 'env.delete' },
    { actor: 'Ada', project },
    { since, until },
    { until: '2000-01-01' },
  ];
  expect(await Promise.all(queries.map(count))).toEqual([4, 1, 3, 13, 0]);
  expect((await owner.ok(api.auditLog.filters)).actors).toEqual(['Ada', 'Bo']);
});
