import { describe, expect, test } from 'vitest';
import { reconcile } from '../../src/scans/reconcile.ts';

const found = (changes = {}) => ({
  rule: 'sql-injection',
  fingerprint: 'v1:aaaa:1',
  scope: 'search',
  sink: 'db.query(sql)',
  sources: ['GET /books q'],
  location: { file: 'src/db/books.js' },
  ...changes,
});

const stored = (changes = {}) => ({
  ...found(),
  id: 'one',
  state: 'open',
  ignoreReason: null,
  files: ['src/db/books.js', 'src/routes.js'],
  gapsWhenSeen: new Set(),
  ...changes,
});

function scanned({ findings = [], ignored = [], skipped = [], complete = true } = {}) {
  return {
    complete,
    findings,
    ignored,
    coverage: { skipped, layers: [{ layer: 'engine', status: complete ? 'finished' : 'failed' }] },
  };
}

const statesAfter = (known, scan) => reconcile(known, scanned(scan)).changes.map(({ state }) => state);

test('a finding that a full scan no longer sees is fixed', () => {
  expect(statesAfter([stored()], { skipped: [{ path: 'src/db/books.test.js', reason: 'test' }] })).toEqual(['fixed']);
});

test.each([
  ['the engine failed', { complete: false }],
  ['its file was read in part', { skipped: [{ path: 'src/db/books.js', reason: 'syntax_error' }] }],
  ["its input's file was left out", { skipped: [{ path: 'src/routes.js', reason: 'ignored' }] }],
  ['its folder was left out', { skipped: [{ path: 'src/db/', reason: 'vendored' }] }],
  ['its folder became a link', { skipped: [{ path: 'src/db', reason: 'link' }] }],
  ['a new gap could hide another path', { skipped: [{ path: 'src/admin.js', reason: 'over_budget' }] }],
])('it stays open if %s', (_case, scan) => {
  expect(statesAfter([stored()], scan)).toEqual([]);
});

test('a gap that it was found in spite of does not keep it open', () => {
  const skipped = [{ path: 'src/old.js', reason: 'syntax_error' }];
  expect(statesAfter([stored({ gapsWhenSeen: new Set(['src/old.js']) })], { skipped })).toEqual(['fixed']);
});

test.each([
  ['fixed', stored({ state: 'fixed' }), []],
  ['in a file that was skipped', stored(), [{ path: 'src/db/books.js', reason: 'too_large' }]],
])("a look-alike elsewhere isn't taken for a finding that is %s", (_case, known, skipped) => {
  const lookAlike = found({ fingerprint: 'v1:bbbb:1', location: { file: 'src/db/authors.js' } });
  expect(reconcile([known], scanned({ findings: [lookAlike], skipped }))).toEqual({
    sightings: [{ finding: lookAlike, earlier: undefined, isNew: true }],
    changes: [],
  });
});

test('a dismissal lasts until a new input reaches the sink', () => {
  const dismissed = [stored({ state: 'dismissed' })];
  expect(statesAfter(dismissed, { findings: [found()] })).toEqual([]);
  expect(statesAfter(dismissed, {})).toEqual([]);
  expect(statesAfter(dismissed, { findings: [found({ sources: ['GET /books q', 'POST /find q'] })] })).toEqual([
    'reopened',
  ]);
});

test('a dismissal by comment ends with the comment', () => {
  const known = [stored({ state: 'dismissed', ignoreReason: 'staff only' })];
  expect(statesAfter(known, { ignored: [{ finding: found(), reason: 'staff only' }] })).toEqual([]);
  expect(statesAfter(known, { findings: [found()] })).toEqual(['reopened']);
});

test.each([
  ['traced', 'still_open', []],
  ['traced', 'inconclusive', ['fixed']],
  ['untraced', undefined, []],
  ['untraced', 'inconclusive', []],
  ['untraced', 'fix_verified', ['fixed']],
])('a %s finding that is gone, with the replay %s, changes to %j', (kind, outcome, states) => {
  const layers = [
    { layer: 'engine', status: 'finished' },
    { layer: 'proof', reason: 'A login failed.' },
  ];
  const proof = { replays: outcome ? [{ id: 'one', outcome }] : [] };
  const report = { ...scanned({ complete: false }), coverage: { layers, skipped: [] }, proof };
  const { changes } = reconcile([stored({ untraced: kind === 'untraced' })], report);
  expect(changes.map(({ state }) => state)).toEqual(states);
});

describe("an agent's finding whose place was removed", () => {
  const entry = { method: 'GET', path: '/books' };
  const route = 'GET /books';
  const examined = [{ file: 'src/new.js', whole: true, rules: ['sql-injection'], routes: [route] }];
  const full = { reviewed: [{ route, file: 'src/new.js' }], notReviewed: [], unvalidated: [], examined };
  const partial = { ...full, reviewed: [], notReviewed: full.reviewed };
  const kept = ['src/db/books.js'];

  test.each([
    ['its file and its route are gone', { entry }, ['fixed']],
    ['its file is only left out', { entry, skipped: [{ path: 'src/db/', reason: 'vendored' }] }, []],
    ['a new gap may hide its route', { entry, skipped: [{ path: 'src/new.js', reason: 'syntax_error' }] }, []],
    ['its route moved, and has no review', { entry, routes: [entry], agents: partial }, []],
    ['its route moved, and was reviewed', { entry, routes: [entry], agents: full }, ['fixed']],
    ['its route may have a new name', { entry, paths: kept, agents: partial }, []],
    ['its route is gone, and all the rest was reviewed', { entry, paths: kept, agents: full }, ['fixed']],
    [
      'the running app still shows a flaw there',
      { entry, findings: [found({ rule: 'flag-leak', fingerprint: 'other', untraced: true, entry })] },
      [],
    ],
    ['its file may have a new name', {}, []],
    ['its file is gone, and all the rest was reviewed', { agents: full }, ['fixed']],
    ["its file is there, and wasn't read", { paths: kept, agents: full }, []],
  ])('%s', (_case, { entry, paths = [], routes = [], agents, ...scan }, states) => {
    const known = stored({ reviewedAt: { ...found(), entry } });
    const { changes } = reconcile([known], { ...scanned(scan), routes, agents }, paths);
    expect(changes.map(({ state }) => state)).toEqual(states);
  });
});
