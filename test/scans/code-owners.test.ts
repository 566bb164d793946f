import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadCodeOwners, parseCodeOwners } from '../../src/scans/triage/code-owners.ts';
import { newFolder } from '../support/databases.ts';

test.each([
  ['*', ['a.js', 'deep/er/.env'], []],
  ['*.js', ['a.js', 'src/.b.js'], ['a.json', 'a.JS']],
  ['/api/v1/', ['api/v1/a.js', 'api/v1/b/c.js'], ['src/api/v1/a.js', 'api/v1']],
  ['views/*', ['views/a.ejs'], ['views/parts/a.ejs', 'src/views/a.ejs']],
  ['jobs/', ['jobs/a.js', 'src/jobs/b/c.js'], ['jobs', 'myjobs/a.js']],
  ['jobs', ['jobs', 'src/jobs/a.js'], ['jobs.js']],
  ['src/jobs', ['src/jobs/a.js'], ['lib/src/jobs/a.js']],
  ['**/auth', ['auth/a.js', 'a/b/auth/c/d.js'], ['oauth/a.js']],
  ['src/**/db.js', ['src/db.js', 'src/a/b/db.js'], ['db.js']],
  ['src/**', ['src/a.js', 'src/a/b.js'], ['src']],
  ['v?.js', ['v1.js', 'v😀.js'], ['v10.js']],
  ['old\\ pages/', ['old pages/a.js'], ['old/a.js']],
  ['app/\\[id\\]/', ['app/[id]/page.tsx'], ['app/i/page.tsx']],
  ['app/(shop)/{a,b}.js', ['app/(shop)/{a,b}.js'], ['app/shop/a.js']],
  ['c#/', ['c#/a.js'], ['c/a.js']],
  ['cafe\u0301/', ['café/a.js'], []],
  ['*.[jt]s', [], ['a.js', 'a.[jt]s']],
  ['!a.js', [], ['a.js', 'b.js', '!a.js']],
  ['\\#a.js', [], ['#a.js']],
  [`${'*a'.repeat(40)}b`, [], ['a'.repeat(250)]],
])('the pattern %s', (pattern, owned, others) => {
  const ownersOf = parseCodeOwners(`${pattern} @ada`);
  expect([...owned, ...others].filter((file) => ownersOf(file).length > 0)).toEqual(owned);
});

test('the last matching line wins, may name nobody, and is skipped if it is invalid', () => {
  const ownersOf = parseCodeOwners(
    ['# Everything', '* @shop/core', '  /api/\t@ada ada@example.com #@old', '/api/open', '/api/pay/ ada'].join('\n'),
  );
  expect(['a.js', 'api/a.js', 'api/open/a.js', 'api/pay/a.js'].map(ownersOf)).toEqual([
    ['@shop/core'],
    ['@ada', 'ada@example.com'],
    [],
    ['@ada', 'ada@example.com'],
  ]);
});

test.each([
  [{ 'docs/CODEOWNERS': '* @docs', CODEOWNERS: '* @root', '.github/CODEOWNERS': '* @first' }, ['@first']],
  [{ 'docs/CODEOWNERS': '* @docs', CODEOWNERS: '*.py @root' }, []],
  [{ 'docs/CODEOWNERS': Buffer.from('\uFEFF* @docs\r\n', 'utf16le'), 'src/CODEOWNERS': '* @lost' }, ['@docs']],
  [{ CODEOWNERS: `* @root\n${'#'.repeat(3 * 1024 * 1024)}` }, []],
])('one file is read, from the places where GitHub looks (%#)', async (contents, owners) => {
  const folder = await newFolder();
  const files = Object.entries(contents).map(([path, { length: size }], index) => ({
    path,
    size,
    diskPath: join(folder, String(index)),
  }));
  for (const { path, diskPath } of files) await writeFile(diskPath, contents[path]);
  expect((await loadCodeOwners({ files, skipped: [] }))('a.js')).toEqual(owners);
});
