import { expect, test } from 'vitest';
import { listSkips, summariseCoverage } from '../../src/scans/coverage.ts';

test('a summary counts every skipped file, and never cuts off a gap', () => {
  const tests = Array.from({ length: 150 }, (_, index) => ({ path: `a/${index}.test.js`, reason: 'test' }));
  const coverage = {
    layers: [],
    filesRead: ['z.js'],
    linesRead: 9,
    skipped: [...tests, { path: 'z.js', reason: 'syntax_error' }],
  };
  const summary = summariseCoverage({ coverage }, listSkips(coverage));

  expect(summary.skipped).toHaveLength(100);
  expect(summary.skipped[0]).toEqual({ path: 'z.js', reason: 'syntax_error', gap: true });
  expect(summary.skipped_counts).toEqual([
    { reason: 'syntax_error', count: 1, gap: true },
    { reason: 'test', count: 150, gap: false },
  ]);
});
