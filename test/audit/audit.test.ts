import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from '../../src/audit/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { folderWith } from '../support/files.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { auditFiles, placesOf } from './support.ts';

const fingerprintsOf = async (code: string | Buffer) =>
  (await auditFiles({ 'app.js': code })).findings.map(({ fingerprint }) => fingerprint);

test('reports a finding with its code, and emits events', async () => {
  const events = [];
  const report = await auditFiles({ 'app.js': flawedApp() }, { onEvent: (event) => events.push(event) });
  const [finding] = report.findings;

  expect(report.complete).toBe(true);
  expect(report.coverage.layers.map(({ status }) => status)).toEqual(['finished', 'not_requested', 'not_requested']);
  expect(finding).toMatchObject({ rule: 'code-injection', sink: 'eval(req.query.run)', location: { line: 4 } });
  expect(finding.steps.at(-1).excerpt).toEqual({ firstLine: 2, lines: flawedApp().split('\n').slice(1, 6) });
  expect(events.map(({ phase }) => phase)).toEqual(expect.arrayContaining(['read', 'report']));
  expect(events.filter(({ type }) => type === 'finding')).toEqual([{ type: 'finding', finding }]);
});

test('accounts for every file of source code', async () => {
  const { coverage } = await auditFiles({
    'app.js': safeApp,
    'app.test.js': flawedApp(),
    'dist/app.js': flawedApp(),
    'node_modules/a/index.js': flawedApp(),
    'test/load.hs': '',
    'tools/Import.HS': '',
    'README.md': '',
  });
  expect(coverage.filesRead).toEqual(['app.js']);
  expect(coverage.skipped.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
    'app.test.js test',
    'dist/app.js generated',
    'node_modules/ vendored',
    'test/load.hs test',
    'tools/Import.HS unsupported_language',
  ]);
});

test.each([
  [{}, 'Nothing was scanned'],
  [{ 'main.hs': 'print(1)' }, 'Nothing was scanned'],
  [{ 'dist/app.js': safeApp }, '"include"'],
  [{ 'app.js': safeApp, '.proofline.yml': 'ignore: "**"' }, 'Nothing was scanned'],
  [{ 'app.js': safeApp, '.proofline.yml': 'fail_on: never' }, 'line 1'],
])('is incomplete for %j', async (files, reason) => {
  const { complete, coverage } = await auditFiles(files);
  expect(complete).toBe(false);
  expect(coverage.layers[0]).toEqual({ layer: 'engine', status: 'failed', reason: expect.stringContaining(reason) });
});

test('a required layer that cannot run leaves the findings standing and the scan incomplete', async () => {
  const report = await auditFiles({ 'app.js': flawedApp(), '.proofline.yml': 'require: [engine, proof]' });
  expect(placesOf(report)).toEqual(['app.js:4']);
  expect(report.complete).toBe(false);
  expect(report.coverage.layers.map(({ status }) => status)).toEqual(['finished', 'not_requested', 'failed']);
});

test('is incomplete if its files vanish, and rejects only when aborted', async () => {
  const root = folderWith({ 'app.js': safeApp });
  const snapshot = await snapshotFolder(root);
  await expect(audit({ snapshot, signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  rmSync(join(root, 'app.js'));
  expect((await audit({ snapshot })).complete).toBe(false);
});

test('applies the config and ignore comments', async () => {
  const report = await auditFiles({
    '.proofline.yml': `
ignore: [legacy/]
include: [vendor/ours]
rules:
  code-injection:
    - { severity: low, paths: [admin.js] }
    - { severity: off, paths: [console.js] }`,
    'admin.js': flawedApp(),
    'console.js': flawedApp(),
    'commented.js': flawedApp().replace('run);', 'run); // proofline-ignore: staff only'),
    'legacy/app.js': flawedApp(),
    'vendor/ours/app.js': flawedApp(),
    'vendor/theirs/app.js': flawedApp(),
  });
  expect(placesOf(report)).toEqual(['vendor/ours/app.js:4', 'admin.js:4']);
  expect(report.findings[1].severity).toBe('low');
  expect(report.ignored.map(({ reason }) => reason)).toEqual([
    'staff only',
    'The rule is turned off in .proofline.yml.',
  ]);
  expect(report.coverage.skipped).toContainEqual({ path: 'legacy/app.js', reason: 'ignored' });
});

test('a fingerprint survives new lines and any encoding, and tells identical calls apart', async () => {
  const code = `// café\n\n${flawedApp()}`;
  const [original] = await fingerprintsOf(flawedApp());
  const forms = [
    code.replaceAll('\n', '\r\n'),
    `\uFEFF${code}`,
    Buffer.from(`\uFEFF${code}`, 'utf16le'),
    Buffer.from(code, 'latin1'),
  ];
  for (const form of forms) expect(await fingerprintsOf(form)).toEqual([original]);

  const twins = await fingerprintsOf(flawedApp().replace('  res.end', '  eval(req.query.run);\n  res.end'));
  expect(twins).toEqual([original, original.replace(/1$/, '2')]);
});
