import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { runCli, scanJson, startCli } from '../cli/support.ts';
import { processesNamed, SERVER, uniqueName } from '../sandbox/support.ts';
import { folderWith } from '../support/files.ts';
import { requirePackages } from '../support/programs.ts';

requirePackages('chromium', 'postgresql', 'python3-venv');

const FLAWED = `require('http').createServer((req, res) => res.end(String(eval(req.headers.sum)))).listen(3000)`;

/** With this machine's own registry settings, and a cache that lasts for the test. */
function copyOf(app) {
  const cwd = folderWith();
  cpSync(join(import.meta.dirname, 'apps', app), cwd, { recursive: true });
  return { cwd, env: { ...process.env, XDG_CACHE_HOME: folderWith() } };
}

const placesOf = (findings) => findings.map(({ rule, sources, evidence }) => `${evidence} ${rule} ${sources}`).sort();

test('a Node app with PostgreSQL: flaws are confirmed behind logins, and then their fixes', {
  timeout: 240_000,
}, async () => {
  const options = copyOf('notes');
  const args = ['--prove', '--env', 'TEST_PASSWORD=open-sesame', '--env', 'ROBOT_TOKEN=robot-token'];
  const report = await scanJson(args, options);

  expect(report.coverage.layers).toContainEqual({ layer: 'proof', status: 'finished' });
  expect(report.code).toBe(1);
  expect(report.proof.logins).toEqual(['alice', 'bob', 'robot'].map((name) => ({ folder: '', name })));
  const confirmed = report.findings.filter(({ proof }) => proof);
  expect(placesOf(confirmed)).toEqual([
    'confirmed flag-leak GET /status flag.signing key',
    'confirmed path-traversal GET /manual query.page',
    'confirmed record-leak GET /notes/:id flag.diary',
    'confirmed reflected-xss GET /hello query.name',
    'confirmed sql-injection GET /search query.word',
  ]);
  const { proof, untraced } = confirmed.find(({ rule }) => rule === 'sql-injection');
  expect([proof.target.login, untraced]).toEqual(['alice', undefined]);
  expect(proof.curl).toContain("-H 'cookie: session=[masked]'");
  expect(proof.probe.reply).toContain('"debug":"[masked]"');
  expect(JSON.stringify(report)).not.toMatch(/open-sesame|robot-token/);

  const server = join(options.cwd, 'server.js');
  writeFileSync(server, readFileSync(server, 'utf8').replace(/^ .* \/\/ fix: /gm, ''));
  const { stdout } = await runCli(['scan', ...args], options);
  expect(stdout.match(/(Fix|Still) [\w ]+: .*/g).sort()).toEqual([
    'Fix not verified: path-traversal at GET /manual query.page. The control no longer works: it got 500.',
    'Fix verified: flag-leak at GET /status',
    'Fix verified: record-leak at GET /notes/1',
    'Fix verified: sql-injection at GET /search query.word',
    'Still open: reflected-xss at GET /hello query.name',
  ]);
});

test('a Django app: a flaw behind a login and a CSRF token is confirmed', { timeout: 240_000 }, async () => {
  const report = await scanJson(['--prove', '--env', 'SECRET_KEY=for-this-test'], copyOf('library'));
  const [{ rule, proof }, ...others] = report.findings.filter((finding) => finding.proof);

  expect(report.coverage.layers).toContainEqual({ layer: 'proof', status: 'finished' });
  expect([rule, proof.target.login, others]).toEqual(['sql-injection', 'user', []]);
  expect(proof.probe.request).toMatch(/^POST \/loans\/ .*csrfmiddlewaretoken=\[masked\]&reader=/s);
});

test('a finding is confirmed only by an input that it has to itself, even behind a hand-written router', async () => {
  const { findings } = await scanJson(['--run', 'node server.js', '--port', '3000'], copyOf('plain'));
  const outcomes = findings.map(
    ({ location, rule, evidence, untraced }) => `${untraced ? 'route' : location.line} ${rule} ${evidence}`,
  );

  expect(outcomes.sort()).toEqual([
    '11 command-injection confirmed',
    '14 command-injection traced',
    '17 path-traversal confirmed',
    '21 code-injection traced',
    '22 code-injection traced',
    'route code-injection confirmed',
  ]);
});

test('a failed login makes the scan incomplete, and says why', async () => {
  const config = `deploy:
  login:
    - { name: by-form, type: form, path: /login, fields: { user: ada } }
    - { name: by-header, type: header, headers: { x-key: wrong }, check: /private }
    - { name: by-script, type: script, script: "echo no such user >&2; exit 4" }
    - { name: unset, type: header, headers: { x-key: "\${LEFT_OUT}" } }`;
  const server = SERVER.replace(
    "res.end('hello')",
    "res.writeHead(req.url === '/private' ? 401 : 200).end('<html><form method=post><input name=user></form>')",
  );
  const cwd = folderWith({ '.proofline.yml': config, 'server.js': server });
  const { code, coverage } = await scanJson(['--run', 'node server.js'], { cwd });

  expect(code).toBe(2);
  expect(coverage.layers.at(-1).reason.split('\n')).toEqual([
    'The test login "by-form" failed. The form was still there after it was sent.',
    'The test login "by-header" failed. /private answered 401 to it.',
    'The test login "by-script" failed. Its script exited with code 4: no such user',
    `The test login "unset" failed. The environment variable LEFT_OUT isn't set.`,
  ]);
});

test.each([
  [
    'the app fails',
    ['--run', 'node -r left-out server.js'],
    {},
    /last lines of the start step.*left-out isn't installed/s,
  ],
  ['there is no sandbox', ['--run', 'node server.js'], { PATH: '/nonexistent' }, /apt-get install bubblewrap/],
  ['nothing says how to start', ['--prove'], {}, /No way to start the app was found/],
])("when %s, the engine's findings stand and the scan is incomplete", async (_what, args, env, message) => {
  const { code, stdout } = await runCli(['scan', ...args], { cwd: folderWith({ 'server.js': FLAWED }), env });

  expect(code).toBe(2);
  expect(stdout).toMatch(/Code injection.*Not tried.*The scan is incomplete/s);
  expect(stdout).toMatch(message);
});

test('without --prove or --run nothing is run, even if the config requires it', async () => {
  const cwd = folderWith({
    'server.js': SERVER,
    '.proofline.yml': 'require: proof\ndeploy: { start: node server.js }',
  });
  const { code, proof, coverage } = await scanJson([], { cwd });

  expect([code, proof]).toEqual([2, undefined]);
  expect(coverage.layers.at(-1).reason).toContain("this scan didn't ask for");
});

test('nothing is left running when the scan is killed', async () => {
  const name = uniqueName();
  const start = `setsid -f bash -c 'exec -a ${name} sleep 60'; sleep 60`;
  const child = startCli(['scan', '--run', start], { cwd: folderWith({ 'server.js': SERVER }) });
  await vi.waitFor(() => expect(processesNamed(name)).toHaveLength(1), 30_000);
  child.kill('SIGKILL');
  await once(child, 'close');

  await vi.waitFor(() => expect(processesNamed(name)).toEqual([]), 10_000);
});

test('the proof layer has no way to send a request from outside the sandbox', () => {
  const folder = packagePath('src', 'proof');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const code = files
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, ''))
    .join('\n');

  expect(code).toContain('connectOverCDP');
  expect(code).not.toMatch(/\bfetch\(|(context(\(\))?|page)\.request\b|^import \{.*'node:(net|https|tls|dns)'/m);
});
