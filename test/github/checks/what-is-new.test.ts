import { beforeAll, describe, expect, test } from 'vitest';
import { api } from '../../../src/contract/index.ts';
import { flawedApp, safeApp } from '../../support/flawed-app.ts';
import { scanOf, suiteChecks } from '../../support/github/checks-suite.ts';
import { commitOn, pushBranch } from '../../support/github/pull-request.ts';

const { github, server, author, reviewer, reader, settled, served } = suiteChecks('postgres');

const routesTo = (helper: string, inputs: Record<string, string>) =>
  `const app = require('express')();\nconst run = require('./${helper}');\n${Object.entries(inputs)
    .map(([path, input]) => `app.get('/${path}', (req, res) => res.json(run(${input})));\n`)
    .join('')}`;
const helper = (comment = '') => `module.exports = function run(text) {\n  return eval(text);${comment}\n};\n`;
const ignored = (name: string) => flawedApp(name).replace(/eval.*/, '$& // proofline-ignore: checked upstream');
const annotated = ({ check }) => check.annotations.map(({ path, start_line }) => `${path}:${start_line}`);
const commented = ({ threads }) => threads.map(({ path, line }) => `${path}:${line}`);
const posted = (pull) => JSON.stringify([pull.check, pull.comments, pull.reviewComments]);

describe('a public repository with findings of its own', () => {
  let project: Awaited<ReturnType<typeof served>>;
  beforeAll(async () => {
    const files = {
      '.proofline.yml': 'ignore: [drafts]\nrules:\n  code-injection: { severity: medium, paths: [tools] }\n',
      'drafts/draft.js': flawedApp('draft'),
      'closed.js': helper(),
      'closed-routes.js': routesTo('closed', { closed: "'1'" }),
      'known.js': helper(),
      'known-routes.js': routesTo('known', { 'undisclosed-route': 'req.query.a' }),
      'silenced.js': helper(' // proofline-ignore: admins only'),
      'silenced-routes.js': routesTo('silenced', { admin: 'req.query.a' }),
      'undisclosed.js': flawedApp('once'),
      'moving.js': flawedApp('moving'),
      'tools/tolerated.js': flawedApp('tolerated'),
      'jobs/job.py': 'print(1)\n',
    };
    project = await served(files, { isPrivate: false });
  });

  test('each way to bring in a flaw counts, and is commented on a line of the diff', async () => {
    const pull = await project.open({
      'closed-routes.js': routesTo('closed', { closed: 'req.query.a' }),
      'known-routes.js': routesTo('known', { 'undisclosed-route': 'req.query.a', second: 'req.query.b' }),
      'silenced-routes.js': routesTo('silenced', { admin: 'req.query.a', anyone: 'req.query.b' }),
      'copy.js': flawedApp('once'),
      'drafts/draft.js': null,
      'draft.js': flawedApp('draft'),
      'hidden.js': flawedApp('hidden'),
      '.gitattributes': 'hidden.js export-ignore\n',
      'moving.js': null,
      'lib/moved.js': flawedApp('moving'),
      'tools/tolerated.js': null,
      'tolerated.js': flawedApp('tolerated'),
    });

    expect(annotated(pull).sort()).toEqual([
      'closed.js:2',
      'copy.js:4',
      'draft.js:4',
      'hidden.js:4',
      'known.js:2',
      'silenced.js:2',
      'tolerated.js:4',
    ]);
    // A pure rename shows no line in the diff.
    expect(commented(pull).sort()).toEqual([
      'closed-routes.js:3',
      'copy.js:4',
      'hidden.js:4',
      'known-routes.js:4',
      'silenced-routes.js:4',
    ]);
    expect(posted(pull)).toContain('GET /second query.b');
    expect(posted(pull)).not.toMatch(/undisclosed|base branch's findings/);
    const findings = await project.call(api.findings.listOfScan, scanOf(pull.check));
    const known = findings.find(({ file }) => file === 'known.js');
    expect(known.new_inputs).toEqual(['GET /second query.b']);
    expect(JSON.stringify(known)).toContain('in GET /second reaches');
    expect(pull.threads.find(({ path }) => path === 'known-routes.js').body).toMatch(/known-routes.js:4.*Input enters/);
  });

  test('the config comes from the base branch, and a broken one is pointed out', async () => {
    const lenient = await project.open({ '.proofline.yml': 'ignore: [new.js]\n', 'new.js': flawedApp('new') });
    expect(annotated(lenient)).toEqual(['new.js:4']);
    expect(lenient.check.output.summary).toContain("edits Proofline's config");

    const broken = await project.open({ '.proofline.yml': 'fail_on: never\n', 'tools/new.js': flawedApp('new') });
    expect(broken.check).toMatchObject({ conclusion: 'success', annotations: [{ annotation_level: 'warning' }] });
    expect(broken.check.output.title).toBe('1 new finding below the threshold');
    expect(broken.check.output.summary).toMatch(/config is invalid.*must be one of/);
  });

  test('changed files that are skipped are named, and one that the engine broke on fails', async () => {
    const pull = await project.open({ 'a.test.js': flawedApp(), 'b.rs': 'fn main() {}', 'node_modules/c/c.js': '1' });
    expect(pull.check.conclusion).toBe('success');
    expect(pull.check.output.summary).toMatch(/`a.test.js`: test code\n- `b.rs`: unsupported.*\n- `node_modules\/`/);
    expect(pull.comments).toEqual([]);

    await pull.push({ 'broken.js': 'function (((( {{{{ ]]]] @@@@\n' });
    await settled();
    expect(pull.check).toMatchObject({ conclusion: 'failure', output: { title: "1 file couldn't be analysed" } });
    expect(pull.check.output.summary).toContain('`broken.js`: syntax error');
  });

  test("a change can't take a file that was scanned out of the scan", async () => {
    const { check } = await project.open({
      'closed.js': `// @generated\n${flawedApp('header')}`,
      'known.js': `// ${'\0'.repeat(20)}\n${flawedApp('nul')}`,
      'moving.js': `${flawedApp('padded')}/*${' '.repeat(2 ** 21)}*/`,
      'jobs/pyvenv.cfg': '',
    });
    expect(check).toMatchObject({ conclusion: 'failure', output: { title: "4 files couldn't be analysed" } });
    expect(check.output.summary).toMatch(/`closed.js`: generated.*It was scanned before this change/);
  });

  test("an added ignore is listed, and a fork's has no effect", async () => {
    const own = await project.open({ 'new.js': ignored('own') });
    expect(own.check).toMatchObject({ conclusion: 'success', actions: [] });
    expect(own.summaries[0].body).toMatch(
      /Added `proofline-ignore` comments \(1\)\n\n.*new\.js:4.* checked upstream\n/,
    );

    const fork = github.addRepository(reader, 'shop');
    const forked = await project.open({ 'new.js': ignored('forked') }, { by: reader, fork });
    expect(forked.check).toMatchObject({ conclusion: 'failure', annotations: [{ path: 'new.js' }] });
    expect(forked.summaries[0].body).toContain('checked upstream (no effect, since it comes from a fork)');
  });

  test("a bot's commit is trusted only once a writer approves that very commit", async () => {
    const pull = await project.open({ 'safe.js': safeApp }, { by: github.addAccount('updates[bot]', 'Bot') });
    const isTrusted = async () => {
      const scan = server.db.selectFrom('scans').select('change').where('id', '=', scanOf(pull.check).scan);
      return (await scan.executeTakeFirst()).change.is_trusted;
    };
    await pull.press(reader, 'Approve this commit');
    await settled();
    expect([pull.check.conclusion, await isTrusted()]).toEqual(['success', false]);

    await pull.press(reviewer, 'Approve this commit');
    await settled();
    expect([pull.check.actions, await isTrusted()]).toEqual([[], true]);

    await pull.push({});
    await settled();
    expect([pull.check.actions.length, await isTrusted()]).toEqual([1, false]);
  });

  test('file names and code stay text, and secrets are masked', async () => {
    const token = `ghp_${'a1B2'.repeat(9)}`;
    const path = 'a `@team` [x](y)\n# z.js';
    const pull = await project.open({ [path]: flawedApp('x').replace("'/x'", `'/@everyone <img src=x> ${token}'`) });
    expect(commented(pull)).toEqual([`${path}:4`]);
    for (const { body } of [...pull.comments, ...pull.reviewComments]) {
      expect(body).toContain('`` a `@team` [x](y) # z.js:4 ``');
      expect(body).not.toMatch(/@everyone|[^\\]<img/);
    }
    expect(posted(pull)).toContain('[masked]');
    expect(posted(pull)).not.toContain(token);
  });
});

describe('a required check', () => {
  let project: Awaited<ReturnType<typeof served>>;
  beforeAll(async () => {
    project = await served({ 'app.js': safeApp });
  });

  async function configure(settings: object) {
    await project.call(api.checks.saveSettings, {}, settings);
    await settled();
  }

  test('report-only mode makes a failure neutral, on open pull requests too', async () => {
    const pull = await project.open({ 'new.js': flawedApp() });
    await configure({ report_only: true });
    expect(pull.checks).toMatchObject([{ conclusion: 'neutral', output: { title: 'Report only. 1 new finding' } }]);
    await configure({ report_only: false });
    expect(pull.checks).toMatchObject([{ conclusion: 'failure', annotations: [{}] }]);
    await pull.setState('closed');
  });

  test("an owner's pass is logged, reaches the merge queue, and covers one commit", async () => {
    const { repository, org } = project;
    const pull = await project.open({ 'new.js': flawedApp() });
    const params = { org, project: project.project, ...scanOf(pull.check) };
    const [member, owner] = [await server.signIn(reviewer), project.owner()];
    expect((await member.send(api.checks.pass, params, { body: { reason: 'Hotfix' } })).status).toBe(403);
    expect((await member.send(api.checks.saveSettings, params, { body: { report_only: true } })).status).toBe(403);
    expect((await owner.send(api.checks.pass, params, { body: { reason: ' ' } })).status).toBe(400);

    await project.call(api.checks.pass, params, { reason: 'Hotfix' });
    const head_sha = commitOn(repository, pull.head, {});
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${pull.baseCommit}`;
    const merge_group = { head_sha, head_ref, base_sha: pull.baseCommit, base_ref: 'refs/heads/main' };
    await github.send('merge_group.checks_requested', { repository, merge_group });
    await settled();
    const passed = { conclusion: 'neutral', output: { title: 'Passed by an owner. 1 new finding' } };
    expect([pull.check, repository.checkRuns.at(-1)]).toMatchObject([passed, { ...passed, head_sha }]);
    const [decision] = await project.call(api.checks.listDecisions);
    expect(decision).toMatchObject({ kind: 'pass', actor: 'olive', reason: 'Hotfix', git_commit: pull.head });

    await pull.push({});
    await settled();
    expect(pull.check.conclusion).toBe('failure');
    expect((await owner.send(api.checks.pass, params, { body: { reason: 'Again' } })).status).toBe(409);
    await pull.setState('closed');
  });

  test("a project can require a second person for the author's dismissals and ignores", async () => {
    await configure({ second_approver: true });
    const pull = await project.open({ 'a.js': flawedApp('a'), 'b.js': ignored('b') });
    const thread = pull.threads.find(({ path }) => path === 'a.js');
    await pull.reply(author, thread, '/proofline dismiss Internal tool');
    await settled();
    await pull.reply(author, thread, '/proofline approve');
    await pull.press(author, 'Approve ignores');
    await settled();
    expect(pull.check.output.title).toBe('2 new findings');

    await pull.press(reviewer, 'Approve ignores');
    await settled();
    expect(pull.check.output.title).toBe('1 new finding');
    await pull.comment(reviewer, `/proofline approve ${/F\d+/.exec(thread.body)[0]}`);
    await settled();
    expect(pull.check.conclusion).toBe('success');
    expect(pull.summaries[0].body).toContain('by `grace`: Internal tool');

    // The approval was for other code.
    await pull.push({ 'b.js': ignored('other') });
    await settled();
    expect(pull.check).toMatchObject({ conclusion: 'failure', annotations: [{ path: 'b.js' }] });
    await pull.setState('closed');
    await configure({ second_approver: false });
  });

  test('a commit takes the strictest result of its pull requests, and a new base is compared anew', async () => {
    const { repository } = project;
    const lenient = commitOn(repository, 'main', { '.proofline.yml': 'ignore: [new.js]\n' });
    await pushBranch(github, repository, lenient, 'lenient');
    const pull = await project.open({ 'new.js': flawedApp() });
    const twin = await project.open({}, { base: 'lenient' });
    await twin.moveTo(pull.head).tell('synchronize');
    await settled();
    expect(pull.check.conclusion).toBe('failure');

    await pull.changeBase('lenient');
    await settled();
    expect(pull.check).toMatchObject({ conclusion: 'success', annotations: [] });
  });

  test.each([
    ['an invalid config', { '.proofline.yml': 'nonsense: 1\n' }, 'failure', /On the base branch.*nonsense/],
    ['a required layer', { '.proofline.yml': 'require: agents\n' }, 'failure', /required layer didn't finish: agents/],
    ['an unreadable file', { 'b.js': 'function (((( {{{{ ]]]] @@@@\n' }, 'neutral', /Unchanged files.*`b.js`/s],
    ['no code', { 'app.js': null }, 'neutral', /Nothing was scanned/],
  ])('a base branch with %s never gives a success', async (_name, edits, conclusion, cause) => {
    await pushBranch(github, project.repository, commitOn(project.repository, 'main', edits), 'other');
    const { check } = await project.open({ 'notes.md': 'Notes' }, { base: 'other' });
    expect(check.conclusion).toBe(conclusion);
    expect(`${check.output.title} ${check.output.summary}`).toMatch(cause);
  });
});
