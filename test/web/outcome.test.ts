import i18next from 'i18next';
import { expect, test } from 'vitest';
import translation from '../../locales/en/index.ts';
import { cleanTitle } from '../../web/scans/clean-title.ts';
import { outcomeOf } from '../../web/scans/outcome.ts';

const engine = { layer: 'engine', status: 'finished' };
const coverage = { layers: [engine, { layer: 'proof', status: 'not_requested' }], files_read: 3, skipped_counts: [] };
const none = { low: 0, medium: 0, high: 0, critical: 0 };
const clean = { status: 'completed', complete: true, coverage, finding_counts: none };
const covering = (changes) => ({ coverage: { ...coverage, ...changes } });

test.each([
  ['nothing amiss', {}, 'clean'],
  ['tests left out', covering({ skipped_counts: [{ reason: 'test', count: 4, gap: false }] }), 'clean'],
  ['a finding', { finding_counts: { ...none, low: 1 } }, 'flawed'],
  ['a finding and a gap', { finding_counts: { ...none, high: 1 }, complete: false }, 'incomplete'],
  ['no claim to be complete', { complete: false }, 'incomplete'],
  ['no coverage', { coverage: null }, 'incomplete'],
  ['no file read', covering({ files_read: 0 }), 'incomplete'],
  ['a gap', covering({ skipped_counts: [{ reason: 'syntax_error', count: 1, gap: true }] }), 'incomplete'],
  ['a failed layer', covering({ layers: [engine, { layer: 'proof', status: 'failed' }] }), 'incomplete'],
  ['a failure', { status: 'failed' }, 'failed'],
  ['a cancel', { status: 'cancelled' }, 'cancelled'],
  ...['pending', 'deploying', 'ready', 'running'].map((status) => [`the status ${status}`, { status }, 'in_progress']),
])('the outcome of a scan with %s', (_, changes, outcome) => {
  expect(outcomeOf({ ...clean, ...changes })).toBe(outcome);
});

test("a scan whose dependencies weren't checked doesn't claim that there are no issues", async () => {
  await i18next.init({ lng: 'en', resources: { en: { translation } } });
  expect(cleanTitle(clean)).toBe('No issues found');
  expect(cleanTitle(covering({ dependencies: { status: 'failed' } }))).toContain('not every dependency was checked');
});
