import { existsSync } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { indexFolder } from '../../src/agents/index/store.ts';
import { api } from '../../src/contract/index.ts';
import { deleteAccount } from '../../src/privacy/delete-account.ts';
import { cacheFolderOf } from '../../src/projects/files.ts';
import { eventually, suiteServer } from '../support/server.ts';
import { addMember, addOwner, addProject, addUser, withToken } from '../support/teams.ts';

const server = suiteServer('postgres', { SCAN_CONCURRENCY: '0' });

const insert = (table, values) => server.db.insertInto(table).values(values).returningAll().executeTakeFirst();
const rowOf = (table, id) => server.db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst();
const grant = (org, amount) => server.client.ok(api.billing.grant, { org }, { body: { amount } });
const submission = (email) => ({ first_name: 'First', last_name: 'Last', email });

/** The tables in which this text appears, whatever the column. */
async function tablesHolding(text: string) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'public' order by 1`.execute(server.db);
  const holding = [];
  for (const { tablename } of tables.rows) {
    const found = await sql`select from ${sql.table(tablename)} t where t::text ilike ${`%${text}%`}`.execute(
      server.db,
    );
    if (found.rows.length > 0) holding.push(tablename);
  }
  return holding;
}

/** Someone who has left a trace wherever a person can, each holding `mark`. */
async function busyUser(mark: string) {
  const email = `${mark}@example.test`;
  const user = await addOwner(server, { name: `Ms ${mark}`, email });
  const team = await addOwner(server);
  await insert('memberships', { user_id: user.id, organisation_id: team.org, role: 'viewer' });
  await team.ok(api.members.setRole, { member: user.id }, { body: { role: 'member' } });
  await team.ok(api.invitations.create, {}, { body: { role: 'owner', email } });
  const inTeam = await withToken(Object.assign(Object.create(user), { org: team.org }), { scopes: ['scans'] });
  const { project, scan } = await inTeam.startScan(await addProject(server, team.org));
  const finding = await insert('findings', {
    project_id: project,
    number: 1,
    state: 'dismissed',
    severity_order: 0,
    last_scan_id: scan,
    assignee_id: user.id,
  });
  const dismissal = { finding_id: finding.id, state: 'dismissed', reason: 'Test code' };
  await insert('finding_events', [
    { ...dismissal, actor: `${mark}-login` },
    { ...dismissal, actor: `Ms ${mark}`, user_id: user.id },
  ]);
  await insert(
    'check_decisions',
    ['approve_commit', 'request_dismissal'].map((kind) => ({ project_id: project, kind, actor: `${mark}-login` })),
  );
  const tokens = { sealed_tokens: 'sealed-github-token', access_read_at: new Date('2999-01-01') };
  await insert('github_identities', {
    user_id: user.id,
    github_id: 7n,
    login: `${mark}-login`,
    signs_in: false,
    ...tokens,
  });
  await insert('waitlist_registrations', submission(email.toUpperCase()));
  await insert('contact_messages', { ...submission(email), body: 'Hello' });
  await insert('login_codes', {
    hash: user.id.slice(0, 8),
    note: `For ${mark}`,
    used_by: user.id,
    expires_at: new Date(),
  });
  await insert('billing_customers', {
    organisation_id: user.org,
    stripe_id: mark,
    name: mark,
    email,
    country: 'CH',
    postal_code: '1000',
  });
  await grant(user.org, '500000');
  return { user, team, inTeam, scan };
}

test("an export holds a user's records, and no secret and no one else's", async () => {
  const { user, team } = await busyUser('wren');
  const data = await user.ok(api.privacy.export);
  expect(data.user).toMatchObject({ id: user.id, email: 'wren@example.test' });
  expect(Object.keys(data.records).filter((name) => data.records[name].length === 0)).toEqual([
    'github_access',
    'assignments_made',
  ]);
  expect(data.records.finding_decisions).toHaveLength(2);
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`sealed|hash|pl[st]_|${team.id}`));
});

describe('deleting an account', () => {
  test('leaves its name nowhere, and keeps the history and the ledger', async () => {
    const { user, team, inTeam, scan } = await busyUser('finch');
    const project = await addProject(server, user.org);
    expect(await user.ok(api.privacy.previewDeletion)).toEqual(
      expect.arrayContaining([
        { organisation: { id: user.org, name: 'Apiary', balance: '500000' }, fate: 'deleted' },
        { organisation: { id: team.org, name: 'Apiary', balance: '0' }, fate: 'left' },
      ]),
    );
    expect(await tablesHolding('finch')).toHaveLength(10);
    await user.ok(api.privacy.deleteAccount);

    expect([await tablesHolding('finch'), await tablesHolding(user.id)]).toEqual([[], []]);
    for (const client of [user, inTeam]) expect((await client.send(api.projects.list)).status).toBe(401);
    expect(await rowOf('projects', project)).toBeUndefined();
    expect(await rowOf('scans', scan)).toMatchObject({ started_by: null });
    expect(await rowOf('organisations', user.org)).toMatchObject({ name: 'Deleted organisation', balance: 500_000n });
    expect(await tablesHolding(user.org)).toEqual(['ledger_entries', 'organisations']);
    expect((await team.ok(api.auditLog.list))[0]).toMatchObject({
      action: 'member.delete_account',
      actor: 'Deleted user',
    });
  });

  test('waits for another owner, and deletes nothing until then', async () => {
    const owner = await addOwner(server);
    const { id: alone } = await owner.ok(api.teams.create, {}, { body: { name: 'Alone' } });
    const member = await addMember(server, owner.org, 'member');
    expect((await owner.send(api.privacy.deleteAccount)).body.error).toMatch(/^You are the only owner of Apiary\./);
    await owner.ok(api.organisations.get, { org: alone });

    await owner.ok(api.members.setRole, { member: member.id }, { body: { role: 'owner' } });
    const replies = await Promise.all([owner.send(api.privacy.deleteAccount), member.send(api.teams.leave)]);
    expect(replies.map(({ status }) => status)).toBeOneOf([
      [200, 409],
      [200, 200],
    ]);
    // Either the member is its owner, or they left first and it went with its last owner.
    expect((await rowOf('organisations', owner.org)) !== undefined).toBe(replies[1].status === 409);
  });

  test("is refused for the operator's", async () => {
    expect((await server.client.send(api.privacy.deleteAccount)).status).toBe(409);
  });
});

test('an organisation goes with all that it holds, but not while its money moves', async () => {
  const owner = await addOwner(server);
  await owner.startScan(await addProject(server, owner.org));
  await insert('payments', { session_id: 'cs_1', organisation_id: owner.org, status: 'processing' });
  expect((await owner.send(api.privacy.deleteOrganisation)).body.error).toMatch(/still being processed/);
  await server.db.deleteFrom('payments').execute();
  await insert('open_reservations', { scan_id: crypto.randomUUID(), organisation_id: owner.org, amount: 1n });
  expect((await owner.send(api.privacy.deleteOrganisation)).body.error).toMatch(/A scan is spending/);
  await server.db.deleteFrom('open_reservations').execute();

  await owner.ok(api.privacy.deleteOrganisation);
  expect(await tablesHolding(owner.org)).toEqual([]);
  expect(await owner.ok(api.organisations.list)).toEqual([]);
});

test("an idle account's organisation outlasts it while it has credit or scans, and can be given an owner", async () => {
  const [funded, scanning, unused] = await Promise.all([1, 2, 3].map(() => addOwner(server)));
  await grant(funded.org, '1');
  await scanning.startScan(await addProject(server, scanning.org));
  const ids = [funded.id, scanning.id, unused.id];
  await server.db
    .updateTable('users')
    .set({ last_active_at: new Date(0) })
    .where('id', 'in', ids)
    .execute();
  const newcomer = await addUser(server);
  for (const id of [...ids, newcomer.id]) await deleteAccount(server.platform, id, new Date('2020-01-01'));

  const listed = async ({ org }) => (await server.client.ok(api.admin.listOrganisations, {}, { query: { q: org } }))[0];
  const kept = { name: 'Apiary', members: 0, has_owner: false };
  expect(await Promise.all([funded, scanning, unused].map(listed))).toMatchObject([kept, kept, undefined]);
  const appoint = async (user_id) =>
    (await server.client.send(api.admin.appointOwner, { org: funded.org }, { body: { user_id } })).status;
  expect([await appoint(funded.id), await appoint(newcomer.id), await appoint(newcomer.id)]).toEqual([404, 200, 409]);
  expect(await newcomer.ok(api.organisations.list)).toMatchObject([{ permissions: { role: 'owner' } }]);
});

test('the daily job removes personal data after five years, and indexes after a month', async () => {
  const [past, within] = [sql`now() - interval '5 years 1 day'`, sql`now() - interval '5 years' + interval '2 days'`];
  const idle = await addOwner(server);
  const viewer = await addMember(server, idle.org, 'viewer');
  const heir = await addMember(server, idle.org, 'member', { last_active_at: within });
  const returning = await addUser(server, { last_active_at: past });
  await returning.ok(api.organisations.list);
  const operator = await server.client.ok(api.users.get, { user: '@me' });
  await server.db
    .updateTable('users')
    .set({ last_active_at: past })
    .where('id', 'in', [idle.id, operator.id])
    .execute();
  for (const [mark, created_at] of [
    ['long-ago', past],
    ['lately', within],
  ]) {
    await insert('waitlist_registrations', { ...submission(mark), created_at });
    await insert('contact_messages', { ...submission(mark), body: '', created_at });
    await insert('audit_entries', {
      organisation_id: idle.org,
      action: 'env.create',
      actor: mark,
      details: '{}',
      created_at,
    });
  }
  const indexes = [];
  for (const days of [29, 31]) {
    const used = new Date(Date.now() - days * 86_400_000);
    indexes.push(indexFolder(cacheFolderOf(server.platform, crypto.randomUUID())));
    await mkdir(indexes.at(-1), { recursive: true });
    await utimes(indexes.at(-1), used, used);
  }

  const schedules = await sql`select cron from pgboss.schedule where name = 'retention.enforce'`.execute(server.db);
  expect(schedules.rows).toEqual([{ cron: '17 3 * * *' }]);
  await server.db.transaction().execute((tx) => server.platform.queue.send(tx, 'retention.enforce', null));
  await eventually(() => expect(indexes.map(existsSync)).toEqual([true, false]));

  const kept = await Promise.all(
    [idle, heir, returning, operator].map(async ({ id }) => Boolean(await rowOf('users', id))),
  );
  expect(kept).toEqual([false, true, true, true]);
  expect((await viewer.ok(api.members.list)).map(({ role }) => role)).toEqual(['viewer', 'owner']);
  expect(await tablesHolding('long-ago')).toEqual([]);
  expect(await tablesHolding('lately')).toEqual(['audit_entries', 'contact_messages', 'waitlist_registrations']);
});
