import { afterAll, expect, test } from 'vitest';
import { grant } from '../../../src/billing/ledger.ts';
import { api } from '../../../src/contract/index.ts';
import { flawedApp, safeApp } from '../../support/flawed-app.ts';
import { scanOf, suiteChecks } from '../../support/github/checks-suite.ts';
import { call as callTool, filing, finish, startModelServer } from '../../support/model-server.ts';
import { openOrders, ordersApp } from '../../support/orders-app.ts';
import { eventually } from '../../support/server.ts';

const model = await startModelServer();
afterAll(model.close);
const { github, server, served, settled, reader, reviewer } = suiteChecks('postgres', model.env);

test("a pull request's agents need a budget, a balance and trust, and review only its diff", async () => {
  const untouched = safeApp.replace('/run', '/untouched');
  const { open, call, org, project } = await served({ 'app.js': safeApp, 'other.js': untouched });
  const scanOfCheck = ({ check }) => call(api.scans.get, scanOf(check));
  const edits = { 'app.js': ordersApp.replace('eval(', 'JSON.parse(') };

  const writer = await server.signIn(reviewer);
  const asWriter = async (name, body) => (await writer.send(name, { org, project }, { body })).status;
  expect(await asWriter(api.scans.create, { kind: 'manual', budget: '200000' })).toBe(403);
  expect(await asWriter(api.projects.update, { automatic_budget: '200000' })).toBe(403);
  const { id: user_id } = await writer.ok(api.users.getPrivate, { user: '@me' });
  await server.db.insertInto('memberships').values({ user_id, organisation_id: org, role: 'member' }).execute();
  expect(await writer.ok(api.agents.options, { org, project })).toMatchObject({ may_spend: true });
  await server.db.updateTable('projects').set({ automatic_budget: 200_000n }).execute();

  const forked = await open(edits, { by: reader, fork: github.addRepository(reader, 'shop') });
  expect(await scanOfCheck(forked)).toMatchObject({ agents: null, agents_skipped: 'untrusted' });
  await forked.press(reviewer, 'Approve this commit');
  await settled();
  expect(await scanOfCheck(forked)).toMatchObject({
    status: 'completed',
    complete: false,
    agents_skipped: 'no_balance',
  });
  expect(forked.check).toMatchObject({
    conclusion: 'neutral',
    output: { summary: expect.stringContaining('balance doesn') },
  });
  expect(model.requests).toEqual([]);

  await server.db.transaction().execute((tx) => grant(tx, org, 200_000n));
  model.script = () => new Promise(() => {});
  await forked.rerun();
  await eventually(() => expect(model.requests).not.toEqual([]));
  model.script = filing(openOrders);
  await forked.push({ 'notes.txt': 'More' });
  await settled();
  const superseded = (await call(api.scans.list))[1];
  expect(superseded).toMatchObject({ status: 'cancelled', agents: { spent: '0', returned: '200000' } });

  await forked.press(reviewer, 'Approve this commit');
  await settled();
  expect(forked.check).toMatchObject({ conclusion: 'failure', output: { title: '1 new finding' } });
  const { reviewed, not_reviewed } = await call(api.agents.review, scanOf(forked.check));
  expect(new Set([...reviewed, ...not_reviewed].map(({ file }) => file))).toEqual(new Set(['app.js']));
}, 180_000);

test("during an outage a check is neutral, and still fails on the engine's findings", async () => {
  const { open, org, project } = await served({ 'app.js': safeApp });
  await server.db.updateTable('projects').set({ automatic_budget: 200_000n }).where('id', '=', project).execute();
  await server.db.transaction().execute((tx) => grant(tx, org, 200_000n));
  model.script = () => ({ status: 503 });
  const pull = await open({ 'other.js': safeApp });
  expect(pull.check).toMatchObject({
    conclusion: 'neutral',
    output: { summary: expect.stringContaining('is unavailable') },
  });

  await pull.push({ 'other.js': flawedApp() });
  await settled();
  expect(pull.check).toMatchObject({ conclusion: 'failure', output: { title: '1 new finding' } });
});

test('a patch that fits the diff is suggested on its own lines, and one that fails a check is not', async () => {
  const { open, org, project } = await served({ 'app.js': safeApp });
  await server.db.updateTable('projects').set({ automatic_budget: 200_000n }).where('id', '=', project).execute();
  await server.db.transaction().execute((tx) => grant(tx, org, 200_000n));
  const edits = {
    'good.js': { old: 'eval(req.query.good);\n  res.end();', new: '// ```\n  res.json(Number(req.query.good));' },
    'poor.js': { old: 'query.poor)', new: 'query.poor.trim())' },
  };
  model.script = (request) => {
    const file = /^Fix .* at (\S+):/.exec(request.task)?.[1];
    if (!file || request.turn > 0) return finish(request);
    return callTool('propose_fix', { summary: 'Ask @grace.', edits: [{ file, ...edits[file] }] });
  };
  const pull = await open({ 'good.js': flawedApp('good'), 'poor.js': flawedApp('poor') });
  const [good, poor] = pull.reviewComments.toSorted((a, b) => a.path.localeCompare(b.path));

  expect(good).toMatchObject({ start_line: 4, line: 5 });
  expect(good.body).toContain('\n````suggestion\n  // ```\n  res.json(Number(req.query.good));\n````\n');
  expect(good.body).toMatch(/Passed: The engine no longer.*Not run: The proof/s);
  expect(good.body).not.toContain('@grace');
  expect(poor.body).toContain('Failed: The engine no longer');
  expect(poor.body).not.toContain('suggestion');
});
