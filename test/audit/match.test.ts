import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFingerprinter } from '../../src/audit/fingerprint.ts';
import { matchFindings } from '../../src/audit/index.ts';

/** One scan's findings, each given by how it differs from a plain one. */
function scanOf(changes: object[]) {
  const fingerprintOf = createFingerprinter();
  return changes.map((change) => {
    const finding = {
      rule: 'code-injection',
      file: 'a.js',
      scope: 'run',
      sink: 'eval(x)',
      sources: ['query.x'],
      ...change,
    };
    return { ...finding, location: { file: finding.file }, fingerprint: fingerprintOf(finding) };
  });
}

/** For each current finding: the index of its earlier match, with `+` if it counts as new. */
function outcome(before: object[], after: object[]): string {
  const earlier = scanOf(before);
  const { matches } = matchFindings(earlier, scanOf(after));
  return matches
    .map((match) => `${match.earlier ? earlier.indexOf(match.earlier) : ''}${match.isNew ? '+' : ''}`)
    .join(' ');
}

test.each([
  ['unchanged', [{}], [{}], '0'],
  ['a renamed file', [{}], [{ file: 'b.js' }], '0'],
  ['a renamed function', [{}], [{ scope: 'go' }], '0'],
  ['both renamed', [{}], [{ file: 'b.js', scope: 'go' }], '0'],
  ['a moved folder', [{}, { file: 'b.js' }], [{ file: 'src/b.js' }, { file: 'src/a.js' }], '1 0'],
  ['identical calls that move together', [{}, {}], [{ file: 'b.js' }, { file: 'b.js' }], '0 1'],
  ['a copy in another file', [{}], [{ file: '0.js' }, {}], '+ 0'],
  ['a copy beside the original', [{}], [{}, {}], '0 +'],
  ['a move to two places', [{}], [{ file: 'b.js' }, { file: 'c.js' }], '+ +'],
  ['a move from two places', [{}, { file: 'b.js' }], [{ file: 'c.js' }], '+'],
  ['a new source', [{}], [{ sources: ['body.y', 'query.x'] }], '0+'],
  ['a new source after a move', [{}], [{ file: 'b.js', sources: ['body.y'] }], '0+'],
  ['one source fewer', [{ sources: ['body.y', 'query.x'] }], [{}], '0'],
  ['another call', [{}], [{ sink: 'eval(y)' }], '+'],
  ['another rule', [{}], [{ rule: 'ssrf' }], '+'],
])('%s', (_name, before, after, expected) => {
  expect(outcome(before, after)).toBe(expected);
});

test('each earlier finding is matched once or is gone, and a scan matches itself', () => {
  const letter = fc.constantFrom('a', 'b', 'c');
  const scan = fc
    .array(fc.record({ file: letter, scope: letter, sink: letter, sources: fc.subarray(['x', 'y']) }))
    .map(scanOf);
  fc.assert(
    fc.property(scan, scan, (earlier, current) => {
      const { matches, gone } = matchFindings(earlier, current);
      const accounted = [...gone, ...matches.flatMap((match) => match.earlier ?? [])];
      expect(accounted.map(({ fingerprint }) => fingerprint).sort()).toEqual(
        earlier.map(({ fingerprint }) => fingerprint).sort(),
      );
      expect(matchFindings(current, current).matches.filter(({ isNew }) => isNew)).toEqual([]);
    }),
    { seed: 9, numRuns: 300 },
  );
});
