import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placesOf } from '../audit/support.ts';
import { folderWith } from '../support/files.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { gitBackend, repositoryWith, serveOnLoopback, testCertificate } from '../support/repository.ts';
import { entriesOf, writeZip } from '../support/zip-writer.ts';
import { runCli, scanJson, startCli } from './support.ts';

const flawed = { 'package.json': '{}', 'src/café app.js': flawedApp() };

test('prints findings to stdout and progress to stderr, without colour in a pipe', async () => {
  const { code, stdout, stderr } = await runCli(['scan'], { cwd: folderWith(flawed) });
  expect(code).toBe(1);
  expect(stdout).toContain('src/café app.js:4:3');
  expect(stdout).toContain('4 |   eval(req.query.run);');
  expect(stdout).toContain('1 finding: 1 critical.');
  expect(stderr).toContain('Reading files');
  expect(stdout + stderr).not.toContain('\x1b');
});

test('a folder, a zip and a URL give the same findings, and leave no temporary files', async () => {
  const certificate = testCertificate();
  const { port } = await serveOnLoopback(gitBackend(repositoryWith(flawed).root), certificate);
  const zip = join(folderWith({ download: writeZip(entriesOf(flawed, 'app-main/')) }), 'download');
  const env = { GIT_SSL_CAINFO: certificate.path, TMPDIR: folderWith() };

  const { findings } = await scanJson([folderWith(flawed)]);
  expect(findings).toHaveLength(1);
  for (const target of [zip, `https://127.0.0.1:${port}/app.git`]) {
    expect(await scanJson([target], { env })).toMatchObject({ code: 1, findings });
  }
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test('reads a file that is named, even a test', async () => {
  const root = folderWith({ 'a.test.js': flawedApp(), 'b.js': flawedApp() });
  expect(placesOf(await scanJson([join(root, 'a.test.js')]))).toEqual(['a.test.js:4']);
});

test("takes the threshold from the flag, then the scanned folder's config", async () => {
  const medium = 'rules: { code-injection: medium }\n';
  const plain = folderWith({ ...flawed, '.proofline.yml': medium });
  const strict = folderWith({ ...flawed, '.proofline.yml': `${medium}apps: { src: { fail_on: medium } }` });
  expect((await runCli(['scan', plain], { cwd: strict })).code).toBe(0);
  expect((await runCli(['scan', plain, '--fail-on', 'LOW'])).code).toBe(1);
  expect((await runCli(['scan', strict])).code).toBe(1);
  expect((await runCli(['scan', strict, '--fail-on=high'])).code).toBe(0);
});

test('a folder with nothing to read is a failure in every format', async () => {
  const root = folderWith({ 'main.hs': '' });
  const { code, stdout } = await runCli(['scan', root]);
  expect(code).toBe(2);
  expect(stdout).toContain('Nothing was scanned');

  const sarif = await runCli(['scan', root, '--format', 'sarif']);
  expect(sarif).toMatchObject({ code: 2, stderr: expect.stringContaining('Nothing was scanned') });
  expect(JSON.parse(sarif.stdout).runs[0].invocations[0].executionSuccessful).toBe(false);
});

test.each([
  ['', 'Name a command'],
  ['audit', 'Unknown command "audit"'],
  ['serve --port 1', 'takes no arguments'],
  ['scan --install make', '--install needs --run or --prove'],
  ['scan --run start --port 1', '--port must be a whole number from 1024'],
  ['scan --prove --env NOT_SET_HERE', "NOT_SET_HERE isn't set"],
  ['scan --prove --registry-token secret', '--registry-token must be URL=NAME'],
  ['scan --agents=0', '--agents must be a whole number from 1'],
  ['scan --budget=ten', '--budget must be an amount in USD'],
  ['scan --max-steps=3', '--max-steps needs --agents or --budget'],
  ['scan --fast', 'Unknown option --fast'],
  ['scan --format xml', '--format must be one of'],
  ['scan --fail-on', '--fail-on needs a value'],
  ['scan --base= .', '--base needs a value'],
  ['scan --threads 0', '--threads must be'],
  ['scan a b', 'one path'],
  ['scan gone', "Can't read gone"],
  ['scan broken.zip', 'The zip is corrupt'],
  ['scan broken.zip --base main', 'not a zip'],
  ['scan file:///repository', 'Only https'],
  ['scan configured', '.proofline.yml, line 1'],
])('"%s" exits 2 and says why', async (command, cause) => {
  const cwd = folderWith({ 'app.js': safeApp, 'broken.zip': 'text', 'configured/.proofline.yml': 'a: b' });
  const outcome = await runCli(command.split(' ').filter(Boolean), { cwd });
  expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('prints its usage and version', async () => {
  expect(await runCli(['scan', '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--fail-on') });
  expect((await runCli(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('keeps one cache for each project, outside the tree, and can do without', async () => {
  const [first, second, cache] = [folderWith(flawed), folderWith(flawed), folderWith({ file: '' })];
  const scan = (XDG_CACHE_HOME: string, ...args: string[]) => scanJson(args, { env: { XDG_CACHE_HOME } });

  const uncached = await scan(cache, first, '--no-cache');
  expect(readdirSync(cache)).toEqual(['file']);
  for (const root of [first, first, second]) expect(await scan(cache, root)).toEqual(uncached);
  expect(readdirSync(join(cache, 'proofline'))).toHaveLength(2);

  expect(await scan(join(cache, 'file'), first)).toEqual(uncached);
  expect(await scan(join(first, '.cache'), first)).toEqual(uncached);
  expect(readdirSync(first)).toEqual(['package.json', 'src']);
});

test('a large report arrives whole through a pipe, and a closed pipe keeps the exit code', async () => {
  const root = folderWith({ 'app.js': flawedApp(...Array.from({ length: 400 }, (_, index) => `run${index}`)) });
  expect((await scanJson([root])).findings).toHaveLength(400);

  const child = startCli(['scan', root, '--format=json']);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('Ctrl-C during a fetch removes the temporary files', async () => {
  const certificate = testCertificate();
  const { port } = await serveOnLoopback(() => child.kill('SIGINT'), certificate);
  const env = { GIT_SSL_CAINFO: certificate.path, TMPDIR: folderWith() };
  const child = startCli(['scan', `https://127.0.0.1:${port}/app.git`], { env });
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test('a syntax error keeps the exit code, but the result is not called clean', async () => {
  const { code, stdout } = await runCli(['scan', folderWith({ 'app.js': `${safeApp}\nfunction ( {{ ]\n` })]);
  expect(code).toBe(0);
  expect(stdout).toContain('app.js: syntax error');
  expect(stdout).toContain('Not a clean result');
});

test('uses the models that the config names, and fails on a broken one', async () => {
  const scanWith = (model: string) => {
    const app = flawedApp().replace('eval(', "require('house-db').ask(");
    return runCli(['scan', folderWith({ 'app.js': app, '.proofline.yml': 'models: db.yml', 'db.yml': model })]);
  };
  const model = 'package: house-db\nsinks:\n  - { call: ask, at: [arg0], kind: sql }\n';
  expect(await scanWith(model)).toMatchObject({ code: 1, stdout: expect.stringContaining('CWE-89') });
  expect(await scanWith('sinks: 3')).toMatchObject({ code: 2, stderr: expect.stringContaining('db.yml') });
});
