import { afterAll, beforeAll, expect, test } from 'vitest';
import { SiteMap } from '../../src/proof/crawl.ts';
import { Prover } from '../../src/proof/prover.ts';
import { replayProof } from '../../src/proof/replay.ts';
import { verifiers } from '../../src/proof/verifiers/index.ts';
import { Chromium } from '../../src/proof/web/browser.ts';
import { AppClient } from '../../src/proof/web/client.ts';
import { Session } from '../../src/proof/web/session.ts';
import {
  bubblewrap,
  Deployment,
  detectDeployment,
  type RunningApp,
  readSandboxSettings,
} from '../../src/sandbox/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { runIn } from '../sandbox/support.ts';
import { requirePackages } from '../support/programs.ts';

let deployment: Deployment;
let app: RunningApp;
let prover: Prover;
let session: Session;

beforeAll(async () => {
  requirePackages('chromium', 'postgresql');
  const snapshot = await snapshotFolder(`${import.meta.dirname}/apps/twins`);
  const settings = await readSandboxSettings(process.env);
  const seed = `psql -qc "create table pets (id int, name text, fed bool); insert into pets values (1, 'rex', false)"`;
  const instructions = { ...(await detectDeployment(snapshot)).instructions, seed, start: 'node server.js' };
  deployment = new Deployment({ sandbox: bubblewrap(settings), settings, snapshot, folder: '', instructions });
  app = await deployment.start();
  expect(deployment.state.failure).toBeUndefined();
  session = new Session(new AppClient(app));
  const chromium = await Chromium.launch(await app.openTools());
  prover = new Prover({ sessions: [session], chromium, routes: [], site: new SiteMap(), files: ['public/hours.txt'] });
});

afterAll(() => deployment.stop());

async function verify(rule, path, { part = 'query', encoding = 'form', mayWrite = false } = {}) {
  const request = {
    method: part === 'body' ? 'POST' : 'GET',
    path,
    values: [{ in: part, name: part === 'fragment' ? '' : 'q', value: '1' }],
    encoding,
  };
  return prover.conclude(rule, await prover.begin(rule, { request, slot: 0 }, session, mayWrite));
}

const cases = [
  ['sql-injection', 'sql-text', 'the reply holds'],
  ['sql-injection', 'sql-blind', 'right or wrong'],
  ['sql-injection', 'sql-update', 'right or wrong', { part: 'body', mayWrite: true }],
  ['nosql-injection', 'nosql', 'obeyed an operator'],
  ['nosql-injection', 'nosql', 'obeyed an operator', { part: 'body', encoding: 'json' }],
  ['command-injection', 'command', 'the reply holds'],
  ['command-injection', 'command-blind', 'wrote'],
  ['code-injection', 'code', 'the reply holds'],
  ['code-injection', 'code-blind', 'wrote'],
  ['template-injection', 'template', 'the reply holds'],
  ['path-traversal', 'read', 'which was only in /tmp/'],
  ['path-traversal', 'write', 'overwrote /tmp/'],
  ['ssrf', 'ssrf', 'from a listener of ours'],
  ['open-redirect', 'redirect', 'redirected to'],
  ['reflected-xss', 'xss', 'ran as a script'],
  ['reflected-xss', 'xss-attribute', 'ran as a script', { part: 'body' }],
  ['reflected-xss', 'xss-policy', 'ran as a script'],
  ['dom-xss', 'dom', 'ran as a script', { part: 'fragment' }],
  ['browser-redirect', 'leave', 'sent Chromium to', { part: 'fragment' }],
].map(([rule, name, summary, options]) => ({ rule, name, summary, options }));

test('every verifier has a case', () => {
  expect(new Set(cases.map(({ rule }) => rule))).toEqual(new Set(verifiers.keys()));
});

test.each(cases)('$rule confirms $name, and not its fixed twin', async ({ rule, name, summary, options }) => {
  const proof = await verify(rule, `/flawed/${name}`, options);

  expect(proof?.summary).toContain(summary);
  expect(proof.probe.request).not.toBe(proof.control.request);
  expect(proof.screenshot?.startsWith('iVBOR') ?? false).toBe(rule.endsWith('xss'));
  expect(await verify(rule, `/fixed/${name}`, options)).toBeUndefined();
});

test.each(['echo', 'echo-text', 'echo-error', 'alternating', 'hashing', 'calculator', 'blocklist'])(
  'no verifier confirms the decoy %s',
  async (name) => {
    for (const [rule, { needsChromium }] of verifiers) {
      // Only a decoy that gives its input back has anything for a browser to run.
      if (needsChromium && name !== 'echo-text') continue;
      expect(await verify(rule, `/decoy/${name}`), rule).toBeUndefined();
    }
  },
);

test('no probe of a statement that writes changed a row', async () => {
  await verify('sql-injection', '/flawed/sql-update', { part: 'body', mayWrite: true });

  expect((await runIn(app.box, 'psql -h 127.0.0.1 -U postgres -At app -c "table pets"')).output).toBe('1|rex|f\n');
});

test("a proof's curl line shows the flaw again", async () => {
  const { curl, summary } = await verify('command-injection', '/flawed/command', { part: 'body', encoding: 'json' });

  expect((await runIn(app.box, curl)).output).toContain(/proof\w+/.exec(summary)[0]);
});

test.each([
  ['/flawed/redirect', 'still_open', 'redirected to'],
  ['/fixed/redirect', 'fix_verified', 'The control still works'],
  ['/removed', 'inconclusive', 'it got 404'],
])('a proof replayed at %s is %s', async (path, outcome, reason) => {
  const stored = JSON.parse(JSON.stringify(await verify('open-redirect', '/flawed/redirect')));
  stored.target.request.path = path;

  expect(await replayProof(stored, prover)).toMatchObject({ outcome, reason: expect.stringContaining(reason) });
});

test('an app that a probe crashes is started again, and that is no verified fix', async () => {
  const stored = await verify('command-injection', '/flawed/command');
  stored.target.request.path = '/crash';

  expect(await replayProof(stored, prover)).toMatchObject({
    outcome: 'inconclusive',
    reason: expect.stringContaining('no answer'),
  });
  expect(app.restarts()).toBeGreaterThan(0);
  expect(deployment.state.status).toBe('ready');
});
