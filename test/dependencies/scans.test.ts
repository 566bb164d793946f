import { beforeEach, describe, expect, test } from 'vitest';
import { formatSarif, formatText } from '../../src/audit/index.ts';
import { api } from '../../src/contract/index.ts';
import { parseAdvisorySource } from '../../src/core/dependencies.ts';
import { auditFiles, placesOf } from '../audit/support.ts';
import { scanJson } from '../cli/support.ts';
import { alertAt, sarifOf } from '../imports/sarif.ts';
import { folderWith } from '../support/files.ts';
import { suiteChecks } from '../support/github/checks-suite.ts';
import { advisory, suiteOsv } from '../support/osv.ts';
import { expectValidSarif } from '../support/sarif.ts';
import { entriesOf, writeZip } from '../support/zip-writer.ts';
import { writers } from './writers.ts';

const osv = suiteOsv();
const records = [
  advisory('PYSEC-1', 'PyPI', 'pyyaml', ['5.1', '5.2'], '5.4', { aliases: ['CVE-1'], database_specific: undefined }),
  advisory('GHSA-1', 'PyPI', 'pyyaml', ['5.1', '5.2'], '5.4', { aliases: ['CVE-1'] }),
  advisory('GHSA-2', 'PyPI', 'idle', ['1.0'], '1.1', { database_specific: { severity: 'MODERATE' } }),
  advisory('GHSA-3', 'PyPI', 'idle', ['1.0'], '1.1', { withdrawn: '2025-02-01T00:00:00Z' }),
];
const app = { 'app.py': 'import os, yaml\n', 'requirements.txt': 'idle==1.0\nPyYAML==5.1\nsafe==2.0\nloose\n' };
const using = (settings: object, cacheDir?: string) => ({
  dependencies: { source: parseAdvisorySource(settings) },
  cacheDir,
});

beforeEach(() => void Object.assign(osv, { records: [...records], asked: [], isDown: false }));

test('an advisory is reported once on its line, and OSV is asked once', async () => {
  const options = using(osv.settings, folderWith());
  const report = await auditFiles(app, options);
  expect(placesOf(report)).toEqual(['requirements.txt:2', 'requirements.txt:1']);
  expect(report.findings).toMatchObject([
    {
      severity: 'high',
      advisory: { id: 'GHSA-1', aliases: ['CVE-1', 'PYSEC-1'], fixedVersion: '5.4', imported: true },
    },
    { severity: 'medium', advisory: { id: 'GHSA-2', imported: false } },
  ]);
  expect(formatText(report, { colour: false })).toContain(
    'Looked up 3 packages in OSV, but not 1 with no exact version.',
  );
  const sarif = JSON.parse(formatSarif(report));
  expectValidSarif(sarif);
  const [{ tool, results }] = sarif.runs;
  expect(tool.driver.rules[results[0].ruleIndex].properties.tags).toContain('dependency');

  osv.isDown = true;
  expect(await auditFiles(app, options)).toEqual(report);
});

test('an offline copy gives the same, and says which ecosystem it lacks', async () => {
  const zip = writeZip(entriesOf(Object.fromEntries(records.map((each) => [`${each.id}.json`, JSON.stringify(each)]))));
  const files = {
    'requirements.txt': app['requirements.txt'],
    'go.mod': writers.Go[2]([['a.test/a', '1.0.0']]),
    'uv.lock': '[[',
  };
  const report = await auditFiles(
    files,
    using({ ...osv.settings, OSV_OFFLINE_DIR: folderWith({ 'PyPI/all.zip': zip }) }),
  );
  expect([report.complete, report.findings.map(({ sink }) => sink), osv.asked]).toEqual([
    true,
    ['GHSA-1', 'GHSA-2'],
    [],
  ]);
  expect(report.coverage.dependencies.reason).toMatch(
    /^Some dependencies .* has no Go\/all.zip. uv.lock couldn't be read/,
  );
});

test('without OSV, every format says so, and only the config makes it a failure', async () => {
  osv.isDown = true;
  const { code, ...report } = await scanJson([folderWith(app)], { env: osv.settings });
  expect([code, report.complete, report.coverage.dependencies.status]).toEqual([0, true, 'failed']);
  for (const text of [formatSarif(report), formatText(report, { colour: false })])
    expect(text).toContain("OSV couldn't be reached");

  const required = { ...app, '.proofline.yml': 'require: dependencies' };
  expect((await auditFiles(required, using(osv.settings))).complete).toBe(false);
  osv.asked = [];
  expect([(await auditFiles(required, using({ OSV_DISABLED: 'true' }))).complete, osv.asked]).toEqual([false, []]);
});

describe('on the server', () => {
  const { served, settled } = suiteChecks('postgres', osv.settings);

  test('only an advisory that a change brings in fails it, an outage fixes nothing, and an import fails nothing', async () => {
    // The base is scanned before anything is published.
    osv.records = [];
    const project = await served({ ...app, 'requirements.txt': 'PyYAML==5.1\n' });
    osv.records = records;
    const pull = await project.open({ 'requirements.txt': 'PyYAML==5.2\n', 'tool/requirements.txt': 'PyYAML==5.2\n' });
    expect(pull.check).toMatchObject({ conclusion: 'failure', annotations: [{ path: 'tool/requirements.txt' }] });

    osv.isDown = true;
    await pull.push({ 'tool/requirements.txt': 'PyYAML==5.3\n' });
    await settled();
    expect(pull.check.conclusion).toBe('success');
    expect(pull.check.output.summary).toMatch(/OSV couldn.*Not checked again/s);
    await project.call(api.imports.sarif, {}, sarifOf([alertAt('tool/requirements.txt', 1)]));
    await settled();
    expect(pull.check.conclusion).toBe('success');
    const [scan] = await project.call(api.scans.list);
    expect(scan).toMatchObject({ complete: true, coverage: { dependencies: { status: 'failed' } } });
  });
});
