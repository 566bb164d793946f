import { expect, test } from 'vitest';
import { alertsAt, readAlerts } from '../../bench/alerts.ts';
import { scoreLabels } from '../../bench/cves.ts';
import { ratesOf } from '../../bench/owasp.ts';
import { countHits } from '../../bench/real-vuln.ts';

const alert = { file: 'a b.js', line: 10, cwes: [78] };

test('reads each alert once, without suppressed results and advisories', () => {
  const locations = [{ physicalLocation: { artifactLocation: { uri: 'a%20b.js' }, region: { startLine: 10 } } }];
  const rules = [
    { id: 'shell', properties: { tags: ['external/cwe/cwe-78'] } },
    { id: 'advisory', properties: { tags: ['dependency'] } },
  ];
  const results = [
    { ruleId: 'shell' },
    { ruleId: 'shell' },
    { ruleId: 'advisory' },
    { ruleId: 'other', suppressions: [{}] },
  ];
  const run = { tool: { driver: { rules } }, results: results.map((result) => ({ ...result, locations })) };
  expect(readAlerts({ runs: [run] })).toEqual([alert]);
});

test.each([
  [{ line: 13 }, 1],
  [{ line: 14 }, 0],
  [{ line: 1, end_line: 7 }, 1],
  [{ line: null }, 1],
  [{ cwes: [88] }, 1],
  [{ cwes: [89] }, 0],
  [{ file: 'b.js' }, 0],
])('a label that differs by %j has %i hits', (change, hits) => {
  expect(alertsAt([alert], { ...alert, ...change }, 3)).toHaveLength(hits);
});

test('counts flaws that are found, and those that their fix quietens', async () => {
  const labels = ['fixed', 'noisy', 'missed'].flatMap((id) => [
    { ...alert, id, repo: id, commit: 'before', vulnerable: true },
    { ...alert, id: `${id}-fixed`, repo: id, commit: 'after', vulnerable: false, line: null },
  ]);
  const score = await scoreLabels(labels, async ({ repo, commit }) =>
    repo === 'noisy' || (repo === 'fixed' && commit === 'before') ? [alert] : [],
  );
  expect(score).toMatchObject({ total: 3, quieter: 1, missed: [{ id: 'missed' }] });
});

test('each labelled flaw of a whole app is hit once, and a safe line never', () => {
  const labels = [10, 18, 60].map((line) => ({
    ...alert,
    line,
    id: `${line}`,
    repo: 'r',
    commit: 'c',
    vulnerable: line < 60,
  }));
  expect(
    countHits(
      labels,
      [17, 9, 11, 60].map((line) => ({ ...alert, line })),
    ),
  ).toBe(2);
});

test('rates each class by the flawed and the safe files that have an alert of that class', () => {
  const label = (file, cwe, vulnerable) => ({
    id: file,
    repo: 'a/b',
    commit: '',
    file,
    line: null,
    cwes: [cwe],
    vulnerable,
  });
  const labels = [label('a', 78, true), label('b', 78, true), label('c', 78, false), label('d', 89, false)];
  const alerts = ['a', 'c', 'd'].map((file) => ({ ...alert, file }));

  expect(ratesOf(labels, alerts)).toEqual([
    { cwe: 78, truePositives: 50, falsePositives: 100 },
    { cwe: 89, truePositives: 0, falsePositives: 0 },
  ]);
});
