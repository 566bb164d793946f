import { expect, test } from 'vitest';
import { api } from '../../../src/contract/index.ts';
import { parseDismissal } from '../../../src/github/checks/dismissal-words.ts';
import { enactWithChecks } from '../../../src/github/checks/rulings.ts';
import { expireRisks } from '../../../src/scans/triage/rulings.ts';
import { flawedApp } from '../../support/flawed-app.ts';
import { scanOf, suiteChecks } from '../../support/github/checks-suite.ts';
import { commitOn, pushBranch } from '../../support/github/pull-request.ts';

const { github, server, author, reviewer, settled, served } = suiteChecks('postgres');

test('the dashboard and a comment make the same dismissal, and a posted check follows it', async () => {
  const project = await served({ 'old.js': flawedApp('old') });
  const params = { org: project.org, project: project.project };
  const pull = await project.open({ 'new.js': flawedApp('added') });
  const finding = async () => (await project.call(api.findings.listOfScan, scanOf(pull.check)))[0];
  const ids = [(await finding()).id];
  const conclusion = () => settled().then(() => pull.check.conclusion);
  const body = { ids, kind: 'test_code', reason: 'A fixture' };

  await server.db
    .insertInto('check_settings')
    .values({ project_id: project.project, report_only: false, second_approver: true })
    .execute();
  expect(await (await server.signIn(author)).send(api.triage.dismiss, params, { body })).toMatchObject({
    status: 403,
    body: { error: expect.stringContaining('someone other than the author') },
  });
  await project.call(api.triage.dismiss, {}, body);
  expect(await conclusion()).toBe('success');
  expect(pull.summaries[0].body).toContain('by `olive`: A fixture');
  expect(await project.call(api.checks.listDecisions)).toMatchObject([{ kind: 'dismiss', actor: 'olive' }]);

  await project.call(api.triage.reopen, {}, { ids });
  expect(await conclusion()).toBe('failure');
  await pull.reply(reviewer, pull.threads[0], '/proofline dismiss accepted risk until 2999-01-31: Behind the VPN');
  expect(await conclusion()).toBe('success');
  const dismissal = { kind: 'accepted_risk', reason: 'Behind the VPN', expires_at: '2999-01-31T00:00:00.000Z' };
  expect((await finding()).dismissal).toMatchObject({ ...dismissal, actor: 'grace' });

  await server.db
    .updateTable('findings')
    .set({ dismissed_until: new Date(0) })
    .where('id', 'in', ids)
    .execute();
  await expireRisks(server.db, enactWithChecks(server.platform));
  expect(await conclusion()).toBe('failure');

  // The same flaw reaches the default branch by another way, and is dismissed there.
  await pushBranch(github, project.repository, commitOn(project.repository, 'main', { 'new.js': flawedApp('added') }));
  await settled();
  const [twin] = await project.call(api.findings.listOfProject, {}, undefined, { q: 'new.js' });
  await project.call(api.triage.dismiss, {}, { ...body, ids: [twin.id] });
  expect(await conclusion()).toBe('success');
  expect(pull.summaries[0].body).toContain('by `olive`: The reason is in Proofline');

  // A member of the organisation sees only the repositories that GitHub lets them read.
  const outsider = await server.signIn(github.addAccount('uma'));
  const { id: user_id } = await outsider.ok(api.users.get, { user: '@me' });
  await server.db.insertInto('memberships').values({ user_id, organisation_id: project.org, role: 'member' }).execute();
  expect(await outsider.ok(api.organisationFindings.list, params)).toEqual([]);
  expect(await outsider.ok(api.organisationFindings.report, params)).toMatchObject({ scopes: [], accepted_risks: [] });
  expect(await project.call(api.organisationFindings.list)).toHaveLength(2);
});

test.each([
  ['Test code is all that calls it', { kind: null, reason: 'Test code is all that calls it' }],
  ['False-alarm: it is a constant', { kind: 'false_alarm', reason: 'it is a constant' }],
  ['test code', { kind: 'test_code', reason: 'test code' }],
  ['test code until 2999-01-01: x', { problem: expect.stringContaining('Only an accepted risk') }],
  ['accepted risk until 2999-02-30: x', { problem: expect.stringContaining('YYYY-MM-DD') }],
  ['accepted risk until 2001-01-01: x', { problem: expect.stringContaining('future') }],
  ['accepted risk until next March: x', { problem: expect.stringContaining('YYYY-MM-DD') }],
  ['accepted risk until 2999-01-01 behind the VPN', { reason: 'behind the VPN', expires_at: new Date('2999-01-01') }],
])('the reason "%s"', (words, read) => {
  expect(parseDismissal(words)).toMatchObject(read);
});
