import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { formatJson, formatSarif, formatText } from '../../src/audit/index.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { expectValidSarif } from '../support/sarif.ts';
import { auditFiles } from './support.ts';

const text = (report) => formatText(report, { colour: false });

describe('SARIF', () => {
  function validRun(report) {
    const log = JSON.parse(formatSarif(report));
    expectValidSarif(log);
    return log.runs[0];
  }

  test('holds results, rules and skipped files, and leaves out ignored findings', async () => {
    const report = await auditFiles({
      'café #1/[id].js': flawedApp(),
      'ignored.js': flawedApp().replace('run);', 'run); // proofline-ignore: staff only'),
      'test/a.js': '',
    });
    const { results, tool, invocations } = validRun(report);
    const [result] = results;

    expect(results).toHaveLength(1);
    expect(result.locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: 'caf%C3%A9%20%231/%5Bid%5D.js' },
      region: { startLine: 4, startColumn: 3 },
    });
    expect(result.codeFlows[0].threadFlows[0].locations).toHaveLength(report.findings[0].steps.length);
    expect(result.partialFingerprints).toEqual({ 'proofline/v1': report.findings[0].fingerprint });
    expect(result.properties.evidence).toBe('traced');
    expect(tool.driver.rules[result.ruleIndex]).toMatchObject({
      id: 'code-injection',
      properties: { 'security-severity': '9.5', tags: expect.arrayContaining(['external/cwe/cwe-94']) },
    });
    expect(invocations[0]).toMatchObject({
      executionSuccessful: true,
      toolExecutionNotifications: [{ locations: [{ physicalLocation: { artifactLocation: { uri: 'test/a.js' } } }] }],
    });
  });

  test('says that a failed scan failed', async () => {
    expect(validRun(await auditFiles({})).invocations[0]).toMatchObject({
      executionSuccessful: false,
      toolExecutionNotifications: [
        { level: 'error', message: { text: expect.stringContaining('Nothing was scanned') } },
      ],
    });
  });

  test('keeps quoted code from becoming a link or a placeholder', async () => {
    const report = await auditFiles({ 'a.js': flawedApp() });
    report.findings[0].message = 'a[b](1) {0}';
    expect(validRun(report).results[0].message.text).toBe('a[b] (1) {{0}}');
  });

  test('the schema is strict enough to catch a mistake', () => {
    const log = { version: '2.1.0', runs: [{ tool: { driver: { name: 'a' } }, results: [{}] }] };
    expect(() => expectValidSarif(log)).toThrow();
  });
});

describe('text', () => {
  test('underlines the call, after tabs and far along a line too', async () => {
    for (const lead of ['  ', '\t\t', `/* ${'long '.repeat(60)}*/ `]) {
      const lines = text(await auditFiles({ 'a.js': flawedApp().replace('  eval', `${lead}eval`) })).split('\n');
      const marks = lines.findLastIndex((line) => line.endsWith('^'));
      expect(lines[marks - 1].slice(lines[marks].indexOf('^'), lines[marks].length)).toBe('eval(req.query.run)');
    }
  });

  test('colour adds nothing but colour', async () => {
    const report = await auditFiles({ 'a.js': flawedApp() });
    const coloured = formatText(report, { colour: true });
    expect(coloured).not.toBe(text(report));
    expect(stripVTControlCharacters(coloured)).toBe(text(report));
  });

  test('says "No findings" plainly only when everything was analysed', async () => {
    const report = await auditFiles({ 'a.js': safeApp });
    expect(text(report)).toMatch(/\nNo findings\.\n$/);
    expect(text(await auditFiles({ 'a.js': safeApp, 'b.hs': '' }))).toContain('1 file in other languages went unread');
    expect(text(await auditFiles({}))).not.toMatch(/no findings/i);

    report.coverage.skipped.push({ path: 'a.js', reason: 'syntax_error', detail: 'line 3' });
    expect(text(report)).toContain('a.js: syntax error (line 3)');
    expect(text(report)).toContain('Not a clean result');
    expect(text(report)).not.toMatch(/no findings/i);
  });
});

test('no format lets scanned code or names control the terminal', async () => {
  const escapes = '\x1b[2J\x9b1A\x07\u202e';
  const report = await auditFiles({
    [`a${escapes}\nNo findings.\n.js`]: flawedApp().replace('run);', `run); // ${escapes}`),
    [`test/${escapes}.js`]: '',
  });
  expect(report.findings).toHaveLength(1);
  for (const output of [text(report), formatSarif(report), formatJson(report)]) {
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(output).not.toMatch(/^No findings/m);
  }
  expect(JSON.parse(formatJson(report))).toMatchObject(report);
});

test('neither JSON nor text passes a partial scan off as whole', async () => {
  const isComplete = async (files) => JSON.parse(formatJson(await auditFiles(files))).complete;
  expect(await isComplete({ 'a.js': safeApp })).toBe(true);
  expect(await isComplete({ 'a.js': safeApp, 'b.js': 'function ((( }' })).toBe(false);
  const withHugeFile = await auditFiles({ 'a.js': safeApp, 'b.js': 'let a = 1;\n'.repeat(200_000) });
  expect(text(withHugeFile)).toContain('1 file past the size limit went unread');
});
