import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { issueToken } from '../../src/accounts/tokens.ts';
import { api, pathOf } from '../../src/contract/index.ts';
import { enactWithChecks } from '../../src/github/checks/rulings.ts';
import { runScan } from '../../src/scans/run.ts';
import { expireRisks } from '../../src/scans/triage/rulings.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { expectValidSarif } from '../support/sarif.ts';
import { Client, suiteServer } from '../support/server.ts';

const server = suiteServer('postgres', { LOG_LEVEL: 'silent' });
const FAR_OFF = '2999-01-01T00:00:00.000Z';
const redirect = flawedApp('go').replace('eval(', 'res.redirect(');

let params: { project: string };
let viewer: Client & { id?: string };
let files: Record<string, string> = {
  '.github/CODEOWNERS': '* @shop/core\n/pay/ Vera@example.com',
  'pay/charge.js': flawedApp('charge'),
  'admin.js': flawedApp('admin'),
  '=go.js': redirect,
  'old.js': flawedApp('old'),
};

const list = (query = {}) => server.client.ok(api.findings.listOfProject, params, { query });
const filesOf = async (query) => (await list(query)).map(({ file }) => file);
const find = async (file) => (await list()).find((finding) => finding.file === file);
const act = (call, body, client = server.client) => client.send(call, params, { body });
const historyOf = ({ id }) => server.client.ok(api.triage.history, { ...params, finding: id });
const download = async (call, query, more = {}) =>
  (await server.client.fetch(pathOf(call, { org: server.client.org, ...params, ...more }, query))).text();

/** Scans the project with these files changed. Running its job again shows that a repeat sends no second notice. */
async function rescan(edits: Record<string, string | undefined>) {
  files = JSON.parse(JSON.stringify({ ...files, ...edits }));
  await server.client.ok(api.projects.replaceZip, params, { body: uploadOf(files) });
  const scan = await server.client.scan(params.project);
  for (const _ of [1, 2]) await runScan(server.platform, scan.id, new AbortController().signal);
  const jobs = sql`select data->'content' as content from pgboss.job
    where name = 'notice.send' and data->'content'->>'scanId' = ${scan.id} order by data->'content'->>'kind'`;
  const notices = (await jobs.execute(server.db)).rows.map(({ content }) => content);
  return { ...scan, notices, changes: await server.client.ok(api.triage.changes, scan.params) };
}

beforeAll(async () => {
  const { db, client } = server;
  params = { project: await client.createProject(uploadOf(files)) };
  const user = { name: 'Vera', email: 'vera@example.com', auth_provider: 'github', permissions: 1 } as const;
  const { id } = await db.insertInto('users').values(user).returning('id').executeTakeFirst();
  await db.insertInto('memberships').values({ user_id: id, organisation_id: client.org, role: 'viewer' }).execute();
  viewer = Object.assign(await Client.signedIn(server.url, await issueToken(db, id, 'session')), { id });
  const events = JSON.stringify(['new_findings', 'rule_changes', 'scan_failed']);
  // It leads nowhere: these tests read what is queued for it.
  const channel = { organisation_id: client.org, kind: 'mail', name: 'Team', events, sealed_destination: '' } as const;
  await db.insertInto('notice_channels').values(channel).execute();
});

test('a project with no scan exports as unchecked', async () => {
  const { runs } = JSON.parse(await download(api.projectFindings.export, { format: 'sarif' }));
  expect(runs).toMatchObject([{ results: [], invocations: [{ executionSuccessful: false }] }]);
  expect((await server.client.ok(api.projectFindings.report, params)).scopes).toMatchObject([{ scan: null }]);
});

test('a first scan sends one notice, of its serious findings', async () => {
  const { notices, changes } = await rescan({});
  expect(notices).toMatchObject([{ kind: 'new_findings', total: 3 }]);
  expect(changes).toMatchObject({ is_first: true, new: { count: 4 }, fixed: { count: 0 } });
});

test('CODEOWNERS suggests someone, and only those with access can be assigned', async () => {
  const { id, code_owners } = await find('pay/charge.js');
  expect(code_owners).toEqual(['Vera@example.com']);
  expect(await server.client.ok(api.triage.assignees, params)).toMatchObject([
    { owner_names: [] },
    { id: viewer.id, owner_names: code_owners },
  ]);
  const stranger = await (await server.addStranger()).ok(api.users.get, { user: '@me' });
  expect((await act(api.triage.assign, { ids: [id], assignee: stranger.id })).status).toBe(400);
  for (const changed of [1, 0]) {
    expect((await act(api.triage.assign, { ids: [id], assignee: viewer.id })).body).toEqual({ changed });
  }
  expect(await viewer.ok(api.organisationFindings.list, {}, { query: { assignee: '@me' } })).toMatchObject([
    { id, assignee: { name: 'Vera' }, project: { name: 'app.zip' } },
  ]);
});

test.each([
  [{ q: 'CHARGE cwe-94' }, ['pay/charge.js']],
  [{ q: '"GET /admin"' }, ['admin.js']],
  [{ q: '@shop/core', severity: 'critical,high', sort: 'file' }, ['admin.js', 'old.js']],
  [{ q: '%' }, []],
  [{ rule: 'open-redirect', assignee: 'none', evidence: 'traced', state: 'unresolved' }, ['=go.js']],
  [{ project: randomUUID() }, []],
])('the filters %j', async (query, expected) => {
  expect(await filesOf(query)).toEqual(expected);
});

test.each(['severity', 'newest', 'oldest', 'file'])('pages sorted by %s lose and repeat nothing', async (sort) => {
  const pages = await server.client.pages(api.organisationFindings.list, {}, { sort, limit: 1, q: '.js' });
  expect(pages.flat().map(({ file }) => file)).toEqual(await filesOf({ sort }));
  expect(pages).toHaveLength(4);
});

test('a bad dismissal is refused, and changes nothing', async () => {
  const good = { ids: [(await find('admin.js')).id], kind: 'accepted_risk', reason: 'Staff only' };
  for (const [changes, status, error] of [
    [{ reason: ' ' }, 400, 'reason: must not be empty.'],
    [{ expires_at: '2001-01-01T00:00:00Z' }, 400, 'expires_at: must be in the future.'],
    [{ kind: 'test_code', expires_at: FAR_OFF }, 400, 'expires_at: only an accepted risk can expire.'],
    [{ ids: Array(1001).fill(good.ids[0]) }, 400, 'ids: must name at most 1000 findings.'],
    [{ ids: [...good.ids, randomUUID()] }, 404, 'Finding not found.'],
  ]) {
    expect(await act(api.triage.dismiss, { ...good, ...changes })).toMatchObject({ status, body: { error } });
  }
  expect((await act(api.triage.dismiss, good, viewer)).status).toBe(403);
  expect(await filesOf({ state: 'dismissed' })).toEqual([]);
});

test('a dismissal survives an edit and a move, and an accepted risk can be fixed', async () => {
  const [admin, go, old] = await Promise.all(['admin.js', '=go.js', 'old.js'].map(find));
  await act(api.triage.dismiss, { ids: [admin.id], kind: 'false_alarm', reason: 'Staff only' });
  await act(api.triage.dismiss, { ids: [go.id, old.id], kind: 'accepted_risk', reason: '=1+1', expires_at: FAR_OFF });
  const moved = { 'admin.js': undefined, 'staff/console.js': `// Moved.\n${flawedApp('admin')}` };
  const scan = await rescan({ ...moved, 'old.js': undefined });

  expect(await find('staff/console.js')).toMatchObject({
    id: admin.id,
    dismissal: { kind: 'false_alarm', actor: expect.any(String), reason: 'Staff only', expires_at: null },
  });
  expect(await filesOf({ dismissal: 'accepted_risk' })).toEqual(['=go.js']);
  expect(await filesOf({ fixed_in: scan.id })).toEqual(['old.js']);
  expect(scan).toMatchObject({ notices: [], changes: { is_first: false, new: { count: 0 }, fixed: { count: 1 } } });
  expect((await server.client.ok(api.projectFindings.summary, params, { query: { state: 'open' } })).states).toEqual({
    open: 1,
    reopened: 0,
    fixed: 1,
    dismissed: 2,
  });
  const logged = server.db.selectFrom('audit_entries').select('target').where('action', '=', 'finding.dismiss');
  expect(await logged.orderBy('id').execute()).toEqual([
    { target: `${admin.title} in admin.js` },
    { target: '2 findings' },
  ]);
});

describe('an export', () => {
  test('as CSV follows the filters, and holds no formula', async () => {
    const lines = (await download(api.organisationFindings.export, { format: 'csv', severity: 'medium' })).split(
      '\r\n',
    );
    expect(lines).toEqual([expect.stringMatching(/^project,severity,state,title,file/), expect.any(String), '']);
    expect(lines[1]).toMatch(/^app\.zip,medium,dismissed,.*,'=go\.js,4,.*,'@shop\/core,accepted_risk,.*,'=1\+1,2999/);
  });

  test('as SARIF marks what is dismissed and fixed, and for a scan shows what that scan saw', async () => {
    const log = JSON.parse(await download(api.projectFindings.export, { format: 'sarif', sort: 'file' }));
    expectValidSarif(log);
    expect(log.runs).toMatchObject([{ invocations: [{ executionSuccessful: true }] }]);
    expect(log.runs[0].results).toMatchObject([
      { suppressions: [{ kind: 'external', justification: '=1+1' }] },
      { baselineState: 'absent' },
      { suppressions: [], codeFlows: [expect.anything()] },
      { suppressions: [{ justification: 'Staff only' }] },
    ]);
    const { scan_id: scan } = await find('old.js');
    const early = JSON.parse(await download(api.scanFindings.export, { format: 'sarif' }, { scan })).runs[0].results;
    expect(early.map(({ baselineState }) => baselineState)).toEqual(Array(4).fill('new'));
    expect(JSON.stringify(early)).toContain('"uri":"admin.js"');
  });

  test('as a report keeps its counts and accepted risks whatever the filters', async () => {
    expect(await server.client.ok(api.projectFindings.report, params, { query: { q: 'no such words' } })).toMatchObject(
      {
        scopes: [{ scan: { complete: true }, read_by: null, states: { open: 1 } }],
        total: 0,
        findings: [],
        accepted_risks: [{ file: '=go.js', dismissal: { expires_at: FAR_OFF } }],
      },
    );
  });
});

test('an accepted risk reopens once, when its time is up', async () => {
  const expire = () => expireRisks(server.db, enactWithChecks(server.platform));
  await expire();
  const { id, state } = await find('=go.js');
  expect(state).toBe('dismissed');
  await server.db
    .updateTable('findings')
    .set({ dismissed_until: new Date(0) })
    .where('id', '=', id)
    .execute();
  await Promise.all([expire(), expire()]);
  expect(await find('=go.js')).toMatchObject({ state: 'reopened', dismissal: null });
  expect((await historyOf({ id })).map(({ type }) => type)).toEqual(['open', 'dismissed', 'expired']);
});

test("a new input reopens a dismissed finding, and a new engine's findings arrive as a digest", async () => {
  const { db } = server;
  // As if an older engine had made the last scan, and had missed this flaw.
  await db
    .deleteFrom('findings')
    .where('id', '=', (await find('pay/charge.js')).id)
    .execute();
  await db.updateTable('project_surveys').set({ engine_version: 'older' }).execute();
  const twoInputs = flawedApp('admin').replace('  eval(', '  req.query.admin += req.body.extra;\n  eval(');
  const scan = await rescan({ 'staff/console.js': twoInputs, 'fresh.js': flawedApp('fresh') });

  expect(await filesOf({ origin: 'rule_change' })).toEqual(['pay/charge.js']);
  expect(scan.changes).toMatchObject({ new: { count: 3 }, from_rule_change: 1 });
  expect(scan.notices).toMatchObject([
    { kind: 'new_findings', findings: [{ file: 'staff/console.js' }, { file: 'fresh.js' }] },
    { kind: 'rule_changes', findings: [{ file: 'pay/charge.js' }] },
  ]);
  const reopened = await find('staff/console.js');
  expect(reopened).toMatchObject({ state: 'reopened', dismissal: null });
  expect(await filesOf({ dismissal: 'false_alarm' })).toEqual([]);
  expect(await historyOf(reopened)).toMatchObject([
    { type: 'open', scan: { number: 1 } },
    { type: 'dismissed', kind: 'false_alarm', reason: 'Staff only' },
    { type: 'reopened', scan: { id: scan.id } },
  ]);
});

test('the trends count what was open each day, and time each fix', async () => {
  await sql`update finding_events set created_at = created_at - interval '72 hours'
    where state = 'open' and finding_id = ${(await find('old.js')).id}`.execute(server.db);
  const { open, time_to_fix } = await server.client.ok(api.organisationFindings.trends, {}, { query: { days: 6 } });
  expect(open.map(({ counts }) => counts.critical).slice(0, 4)).toEqual([0, 0, 1, 1]);
  expect(open.at(-1).counts).toEqual({ critical: 3, high: 0, medium: 1, low: 0 });
  expect(time_to_fix).toEqual([{ severity: 'critical', fixed: 1, median_seconds: expect.closeTo(72 * 3600, -4) }]);
});

test('an incomplete scan and a failed one each send a notice, and neither exports as a success', async () => {
  const partial = await rescan({ 'broken.js': 'function ( {{ ]] = ;' });
  expect(partial.notices).toMatchObject([{ kind: 'scan_failed', reason: expect.stringContaining("1 file couldn't") }]);
  const [run] = JSON.parse(await download(api.projectFindings.export, { format: 'sarif' })).runs;
  expect(run.invocations[0].executionSuccessful).toBe(false);
  const csv = await download(api.projectFindings.export, { format: 'csv', q: 'matches-nothing' });
  expect(csv.split('\r\n')[1]).toMatch(/^app\.zip,,not_fully_scanned,The scan is incomplete\./);

  const failed = await rescan({ '.proofline.yml': 'no_such_key: 1' });
  expect(failed.notices).toMatchObject([{ kind: 'scan_failed', reason: failed.fail_message }]);
  expect((await server.client.ok(api.projectFindings.report, params)).scopes).toMatchObject([
    { scan: { status: 'failed' }, read_by: { id: partial.id } },
  ]);
});

test('a member who is removed loses their findings, and the history says so', async () => {
  const finding = await find('fresh.js');
  await server.client.ok(api.triage.assign, params, { body: { ids: [finding.id], assignee: viewer.id } });
  await server.client.ok(api.members.remove, { member: viewer.id });
  expect(await list({ assignee: viewer.id })).toEqual([]);
  expect((await historyOf(finding)).at(-1)).toMatchObject({ type: 'unassigned', actor: 'Operator' });
});
