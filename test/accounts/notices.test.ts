import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { notify } from '../../src/accounts/notices/notify.ts';
import { api } from '../../src/contract/index.ts';
import { warnInactive } from '../../src/privacy/warn-inactive.ts';
import { eventually, suiteServer } from '../support/server.ts';
import { addMember, addOwner } from '../support/teams.ts';

const SECRET = 'a-secret-for-the-webhook';
const posts = [];
const letters = [];
let answers: number[] = [];
let connections = 0;
let port: number;
/** Every name leads to this test's own receiver, unless a test says otherwise for a check that connects to nothing. */
let addresses = ['127.0.0.1'];

const receiver = createServer(async (request, reply) => {
  posts.push({ path: request.url, headers: request.headers, body: await text(request) });
  reply.writeHead(answers.shift() ?? 200, { location: '/elsewhere' }).end('a private reply');
}).on('connection', () => connections++);
const smtp = new SMTPServer({
  authOptional: true,
  disableReverseLookup: true,
  disabledCommands: ['STARTTLS'],
  async onData(stream, { envelope }, done) {
    letters.push({
      to: envelope.rcptTo.map(({ address }) => address),
      raw: (await text(stream)).replaceAll('=\r\n', ''),
    });
    done();
  },
});

const settings = { SCAN_CONCURRENCY: '0', LOG_LEVEL: 'silent', NOTICE_ALLOWED_HOSTS: 'hooks.test', SMTP_URL: '' };
beforeAll(async () => {
  await Promise.all([receiver, smtp].map((each) => once(each.listen(0, '127.0.0.1'), 'listening')));
  port = receiver.address().port;
  settings.SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
});
const server = suiteServer('postgres', settings, async () => addresses);
afterAll(() => {
  receiver.close();
  smtp.close();
});

let owner: Awaited<ReturnType<typeof addOwner>>;
beforeEach(async () => {
  posts.length = letters.length = connections = 0;
  owner = await addOwner(server, { name: 'Ada' });
});

const create = (body) => owner.send(api.channels.create, {}, { body: { name: 'Team', ...body } });
const addWebhook = async (body = {}) =>
  (await create({ kind: 'webhook', url: `http://hooks.test:${port}/private-path`, secret: SECRET, ...body })).body;
const tryOut = async ({ id }) => (await owner.ok(api.channels.test, { channel: id })).last_delivery.failure;
const tell = (notice) => server.db.transaction().execute((tx) => notify(server.platform.queue, tx, owner.org, notice));
const failureOfFirst = async () => (await owner.ok(api.channels.list))[0].last_delivery.failure;

async function findingsNotice(count: number, title = 'SQL injection') {
  const projectId = await owner.createProject({ type: 'sample', name: 'Shop <!here>' });
  const finding = { id: crypto.randomUUID(), title, severity: 'high', file: 'app.js', line: 7 };
  return { kind: 'new_findings', projectId, scanId: crypto.randomUUID(), findings: Array(count).fill(finding) };
}

test('a low balance is mailed to the owners, unless a channel wants it', async () => {
  await addMember(server, owner.org, 'member', { email: 'member@apiary.example' });
  await addMember(server, owner.org, 'owner', { email: 'owner@apiary.example' });
  await tell({ kind: 'low_balance', balance: 150_000n });
  await addWebhook({ events: ['low_balance'] });
  await tell({ kind: 'low_balance', balance: 1n });
  await eventually(() => expect([letters.length, posts.length]).toEqual([1, 1]));
  expect(letters).toEqual([{ to: ['owner@apiary.example'], raw: expect.stringContaining('The balance is $1.50') }]);
  const jobs = sql`select from pgboss.job where data->>'organisationId' = ${owner.org}`;
  expect((await jobs.execute(server.db)).rows).toHaveLength(1);
});

test('a webhook gets the events that it wants, signed, and its URL and secret are never given back', async () => {
  const channel = await addWebhook({ events: ['new_findings'] });
  const notice = await findingsNotice(25);
  await tell({ kind: 'low_balance', balance: 1n });
  await tell(notice);
  await eventually(async () => expect(await failureOfFirst()).toBeNull());

  const [{ body, headers }] = posts;
  expect(posts).toHaveLength(1);
  expect(headers['x-proofline-signature-256']).toBe(
    `sha256=${createHmac('sha256', SECRET).update(body).digest('hex')}`,
  );
  expect(JSON.parse(body)).toEqual({
    id: headers['x-proofline-delivery'],
    event: 'new_findings',
    sent_at: expect.any(String),
    organisation: { id: owner.org, name: 'Apiary' },
    project: { id: notice.projectId, name: 'Shop <!here>' },
    scan_id: notice.scanId,
    title: '25 new serious findings in Shop <!here>',
    url: `${server.publicUrl}/organisations/${owner.org}/projects/${notice.projectId}/scans/${notice.scanId}`,
    total: 25,
    findings: notice.findings.slice(0, 20),
  });
  const stored =
    await sql`select to_json(t)::text from notice_channels t union all select data::text from pgboss.job`.execute(
      server.db,
    );
  expect(JSON.stringify([channel, stored.rows, await owner.ok(api.auditLog.list)])).not.toMatch(
    /hooks\.test|private-path|a-secret/,
  );
});

test('untrusted text stays text in Slack and in mail', async () => {
  await create({ kind: 'slack', url: `http://hooks.test:${port}/slack` });
  await create({ kind: 'mail', address: 'team@example.test' });
  await tell(await findingsNotice(1, '<!channel> <https://evil.test|Fix> &\r\nBcc: x@evil.test\u202e'));
  await eventually(() => expect([posts.length, letters.length]).toEqual([1, 1]));

  const { text: fallback, blocks } = JSON.parse(posts[0].body);
  expect(fallback).toBe('1 new serious finding in Shop &lt;!here&gt;');
  expect(blocks[1].text).toMatchObject({
    type: 'plain_text',
    text: 'high: &lt;!channel&gt; &lt;https[:]//evil.test|Fix&gt; &amp; Bcc: x@evil.test  (app.js:7)',
  });
  expect(letters[0].to).toEqual(['team@example.test']);
  expect(letters[0].raw).toMatch(/^Content-Type: text\/plain/m);
  expect(letters[0].raw).toContain('Subject: [Proofline] 1 new serious finding in Shop <!here>');
  expect(letters[0].raw).not.toMatch(/^Bcc:|https:\/\/evil/m);
});

test('a failed delivery is shown, and its job tries again under the same id', async () => {
  await addWebhook();
  answers = [503];
  await tell({ kind: 'low_balance', balance: 150_000n });
  await eventually(async () => expect(await failureOfFirst()).toBe('The answer was HTTP 503.'));
  await eventually(async () => {
    await sql`update pgboss.job set start_after = now() where name = 'notice.send' and state = 'retry'`.execute(
      server.db,
    );
    expect(await failureOfFirst()).toBeNull();
  });
  const [first, second] = posts.map(({ body }) => JSON.parse(body));
  expect(second).toMatchObject({ id: first.id, event: 'low_balance', balance: '150000' });
});

test('a test is sent at once, and follows no redirect', async () => {
  const channel = await addWebhook();
  answers = [307, 404];
  expect(await tryOut(channel)).toBe("The answer was a redirect, which isn't followed.");
  expect(await tryOut(channel)).toBe('The answer was HTTP 404.');
  expect(await tryOut(channel)).toBeNull();
  expect(posts.map(({ path }) => path)).toEqual(Array(3).fill('/private-path'));
});

test('a private address is refused when it is saved, and again when a name comes to point at it', async () => {
  const hosts = [
    'http://other.test',
    'https://other.test',
    'https://127.0.0.1',
    'https://0x7f.1',
    'http://me:pw@hooks.test',
  ];
  for (const host of hosts) expect((await create({ kind: 'slack', url: `${host}:${port}/` })).status, host).toBe(400);

  addresses = ['1.2.3.4'];
  const channel = await addWebhook({ url: `https://moving.test:${port}/` }).finally(() => {
    addresses = ['127.0.0.1'];
  });
  expect(await tryOut(channel)).toMatch(/must be on a public address/);
  expect(connections).toBe(0);
});

test("a repository's notices and log entries are kept from an owner who can't read it", async () => {
  const channel = await addWebhook();
  const notice = await findingsNotice(1);
  await sql`with installation as (insert into github_installations values (1, 1, 'acme', 'Organization', 'removed', null, now())),
    repository as (insert into github_repositories values (1, 1, 'acme', 'app', true, false, 'main', true, true, null, now()))
    update projects set code_provider = 'github', github_repository_id = 1 where id = ${notice.projectId}`.execute(
    server.db,
  );
  await tell(notice);
  await eventually(async () => expect(await failureOfFirst()).toMatch(/held back/));
  expect(posts).toEqual([]);
  expect(await owner.ok(api.auditLog.list, {}, { query: { action: 'project' } })).toEqual([]);

  await server.db
    .insertInto('github_access')
    .values({ user_id: owner.id, repository_id: 1n, permission: 'read' })
    .execute();
  await owner.ok(api.channels.update, { channel: channel.id }, { body: { name: 'Renamed' } });
  await tell(notice);
  await eventually(() => expect(posts).toHaveLength(1));

  const outsider = await addMember(server, owner.org, 'owner');
  await owner.ok(api.projects.delete, { project: notice.projectId });
  const deletions = (reader) => reader.ok(api.auditLog.list, {}, { query: { action: 'project.delete' } });
  expect([(await deletions(owner)).length, await deletions(outsider)]).toEqual([1, []]);
});

test('an account is warned once, a month before it would be deleted', async () => {
  await addMember(server, owner.org, 'member', { email: 'soon@example.test', last_active_at: '2020-01-29' });
  await addMember(server, owner.org, 'member', { email: 'later@example.test', last_active_at: '2020-02-02' });
  for (const _ of [1, 2]) await warnInactive(server.platform, new Date('2020-01-01'));
  expect(letters).toEqual([{ to: ['soon@example.test'], raw: expect.stringContaining('will be deleted') }]);
});

test('an invitation is mailed with its link', async () => {
  const { mail, url } = await owner.ok(
    api.invitations.create,
    {},
    { body: { role: 'viewer', email: 'bo@example.test' } },
  );
  expect([mail, letters[0].to]).toEqual(['sent', ['bo@example.test']]);
  expect(letters[0].raw).toContain('Ada invites you to join "Apiary"');
  expect(letters[0].raw.replaceAll('=3D', '=')).toContain(url);
});
