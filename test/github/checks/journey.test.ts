import { expect, test } from 'vitest';
import { api } from '../../../src/contract/index.ts';
import { flawedApp, safeApp } from '../../support/flawed-app.ts';
import { scanOf, suiteChecks } from '../../support/github/checks-suite.ts';
import { commitOn, PullRequest, pushBranch } from '../../support/github/pull-request.ts';

const { github, server, author, reviewer, reader, settled, addRepository, install } = suiteChecks('embedded');

let project: Awaited<ReturnType<typeof install>>;
let pull: PullRequest;
const projectFindings = async () =>
  (await project.call(api.findings.listOfProject)).map(({ file, state }) => `${file} ${state}`);

test('an install gives a first scan, and a check on a pull request that was already open', async () => {
  const repository = addRepository({ 'old.js': flawedApp('old') });
  const early = new PullRequest(github, repository, author).moveTo(
    commitOn(repository, 'main', { 'safe.js': safeApp }),
  );
  project = await install(repository);

  expect(await projectFindings()).toEqual(['old.js open']);
  expect(early.checks).toMatchObject([{ name: 'Proofline', conclusion: 'success', annotations: [] }]);
  expect([early.comments, early.reviewComments]).toEqual([[], []]);
});

test('a push to the default branch is scanned once, and a push to another is not', async () => {
  const { repository } = project;
  const commit = commitOn(repository, 'main', { 'pushed.js': flawedApp('pushed') });
  await pushBranch(github, repository, commit, 'elsewhere');
  await pushBranch(github, repository, commit);
  await pushBranch(github, repository, commit);
  await settled();

  const scans = await project.call(api.scans.list);
  expect(scans.map(({ kind }) => kind)).toEqual(['push', 'pull_request', 'push']);
  expect(await project.call(api.scans.list, {}, undefined, { of: 'branch' })).toEqual([scans[0], scans[2]]);
  expect(scans[0]).toMatchObject({ git_commit: commit, git_branch: 'main', complete: true });
  expect(await projectFindings()).toEqual(['old.js open', 'pushed.js open']);
});

test('a pull request that adds a flaw fails, and is told of that flaw alone', async () => {
  pull = await project.open({ 'new.js': flawedApp('added'), 'old.js': safeApp });

  expect(pull.checks).toMatchObject([{ conclusion: 'failure', output: { title: '1 new finding' } }]);
  expect(pull.check.annotations).toMatchObject([{ path: 'new.js', start_line: 4, annotation_level: 'failure' }]);
  expect(pull.reviewComments).toMatchObject([{ path: 'new.js', line: 4, side: 'RIGHT', commit_id: pull.head }]);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toMatch(/#### New \(1\)\n\n- \*\*F1 .*`new\.js:4`/);
  expect(pull.comments[0].body).toContain('fixes 1 and leaves 1');
  expect(JSON.stringify([pull.check, pull.comments])).not.toContain('pushed.js');

  const { org, project: id } = project;
  expect(pull.check.details_url).toContain(`${server.publicUrl}/organisations/${org}/projects/${id}/scans/`);
  expect(await project.call(api.findings.listOfScan, scanOf(pull.check))).toMatchObject([{ file: 'new.js' }]);
  expect(await projectFindings()).toEqual(['old.js open', 'pushed.js open']);
});

test('a second flaw is new, and the first is still open', async () => {
  await pull.push({ 'new.js': `// Moved down.\n${flawedApp('added', 'second')}` });
  await settled();

  expect(pull.checks).toMatchObject([{ conclusion: 'failure', output: { title: '2 new findings' } }]);
  expect(pull.reviewComments.map(({ line }) => line)).toEqual([4, 9]);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toMatch(/New \(1\).*new\.js:9.*Still open \(1\).*new\.js:5/s);
});

test('a fix passes, and the same comment says so', async () => {
  await pull.push({ 'new.js': safeApp });
  await settled();

  expect(pull.checks).toMatchObject([{ conclusion: 'success', annotations: [] }]);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toMatch(/No new findings\n\n#### Fixed \(2\)/);
});

test('a force-push that brings the flaw back fails again, with no second review comment', async () => {
  await pull.forcePush({ 'new.js': flawedApp('added') });
  await settled();

  expect(pull.checks).toMatchObject([{ conclusion: 'failure' }]);
  expect(pull.reviewComments).toHaveLength(2);
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body).toMatch(/New \(1\).*Fixed \(1\)/s);
});

test('only a writer can dismiss, and only with a reason', async () => {
  const [thread] = pull.threads;
  await pull.reply(reader, thread, '/proofline dismiss trust me');
  await pull.reply(reader, thread, '/proofline dismiss please');
  await pull.reply(reviewer, thread, '/proofline dismiss');
  await pull.reply(reviewer, thread, '> /proofline dismiss trust me\n\nNo.');
  await settled();

  expect(pull.check.conclusion).toBe('failure');
  const answers = pull.reviewComments.filter(({ user, in_reply_to_id }) => user.type === 'Bot' && in_reply_to_id);
  expect(answers.map(({ body }) => /write access|Give a reason/.exec(body)?.[0]).sort()).toEqual([
    'Give a reason',
    'write access',
  ]);
});

test('a dismissal updates the check, once however often it is delivered', async () => {
  const delivery = await pull.reply(reviewer, pull.threads[0], '/proofline dismiss Only admins reach it');
  await github.redeliver({ ...delivery, guid: crypto.randomUUID() });
  await settled();

  expect(pull.checks).toMatchObject([{ conclusion: 'success', annotations: [{ path: 'new.js' }] }]);
  expect(pull.comments[0].body).toMatch(/Dismissed \(1\).*by `grace`: Only admins reach it/s);
  expect(pull.reviewComments.filter(({ body }) => /dismissed/.test(body))).toHaveLength(1);
  expect(await project.call(api.checks.listDecisions)).toMatchObject([{ kind: 'dismiss', actor: 'grace' }]);
});

test('the dismissal lasts through a force-push, the merge queue and the merge', async () => {
  const { repository } = project;
  await pull.forcePush({ 'renamed.js': `\n${flawedApp('added')}` });
  await settled();
  expect(pull.checks).toMatchObject([{ conclusion: 'success', annotations: [] }]);

  const head_sha = commitOn(repository, pull.head, {});
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${pull.baseCommit}`;
  const merge_group = { head_sha, head_ref, base_sha: pull.baseCommit, base_ref: 'refs/heads/main' };
  await github.send('merge_group.checks_requested', { repository, merge_group });
  await settled();
  expect(repository.checkRuns.at(-1)).toMatchObject({ head_sha, conclusion: 'success' });

  await pull.merge();
  await settled();
  expect(await projectFindings()).toEqual(['old.js open', 'pushed.js open', 'renamed.js dismissed']);
  expect(repository.checkRuns.filter(({ status }) => status !== 'completed')).toEqual([]);
});
