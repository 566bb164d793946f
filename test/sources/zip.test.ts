import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkZip, extractZip, SourceError } from '../../src/sources/index.ts';
import { contentsOf, folderWith } from '../support/files.ts';
import { entriesOf, writeZip } from '../support/zip-writer.ts';

const files = { 'package.json': '{}', 'src/café menu.js': 'const menu = 1;' };
const appleDouble = Buffer.from([0, 5, 0x16, 7, 0, 2, 0, 0]);
const saved = (bytes: Buffer) => join(folderWith({ 'code.zip': bytes }), 'code.zip');
const extract = (bytes: Buffer, options = {}) => extractZip(saved(bytes), folderWith(), options);

const layouts = {
  plain: entriesOf(files),
  stored: entriesOf(files).map((entry) => ({ ...entry, method: 0 })),
  'with ./ before each name': [{ name: './' }, ...entriesOf(files, './')],
  GitHub: [{ name: 'shop-main/' }, ...entriesOf(files, 'shop-main/')],
  macOS: [
    ...entriesOf(files, 'shop/').map((entry) => ({ ...entry, name: Buffer.from(entry.name.normalize('NFD')) })),
    ...entriesOf({
      '__MACOSX/shop/._package.json': appleDouble,
      'shop/._src': appleDouble,
      '._shop': appleDouble,
      '.DS_Store': '',
    }),
  ],
  Windows: [
    { name: Buffer.from('shop\\src\\'), mode: 0 },
    { name: Buffer.from('shop\\package.json'), content: '{}', mode: 0 },
    { name: Buffer.from('shop\\src\\caf\x82 menu.js', 'latin1'), content: 'const menu = 1;', mode: 0 },
  ],
};

test.each(Object.entries(layouts))('a zip gives the files of the plain folder: %s', async (_name, entries) => {
  const snapshot = await extract(writeZip(entries));
  expect(contentsOf(snapshot)).toEqual(files);
  expect(snapshot.skipped).toEqual([]);
  await expect(checkZip(saved(writeZip(entries)))).resolves.toBeUndefined();
});

test('keeps two top folders, names that differ in case, and code named like macOS data', async () => {
  const odd = { 'a/App.js': '1', 'a/app.js': '2', 'b/._real.js': 'run()', [`b/${'long'.repeat(100)}.js`]: '3' };
  expect(contentsOf(await extract(writeZip(entriesOf(odd))))).toEqual(odd);
});

test.each([0, 8])('streams a large file, with compression method %i', async (method) => {
  const content = Array.from({ length: 100_000 }, (_, index) => index).join();
  const snapshot = await extract(writeZip([{ name: 'a.js', content, method }]));
  expect(contentsOf(snapshot)['a.js'] === content).toBe(true);
});

test('lists links, installed packages and repeated names', async () => {
  const { files: kept, skipped } = await extract(
    writeZip([
      { name: 'link.js', content: '../outside.js', mode: 0o120777 },
      ...entriesOf({ 'a.js': '1', 'node_modules/x/x.js': '', 'node_modules/y/y.js': '' }),
      { name: 'a.js', content: '2' },
    ]),
  );
  expect(kept.map(({ path }) => path)).toEqual(['a.js']);
  expect(skipped.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
    'a.js unreadable',
    'link.js link',
    'node_modules/ vendored',
  ]);
});

describe('refuses', () => {
  const good = writeZip(entriesOf(files));
  const one = (entry: object) => writeZip([{ name: 'a.js', content: 'abc', ...entry }]);

  test.each([
    ['text', Buffer.from('hello'), 'zip_corrupt', 'not a zip'],
    ['an empty file', Buffer.alloc(0), 'zip_corrupt', 'not a zip'],
    ['half a zip', good.subarray(0, 100), 'zip_corrupt', 'cut short'],
    ['an understated count', writeZip(entriesOf(files), 1), 'zip_corrupt', 'more entries'],
    ['a wrong checksum', one({ checksum: 1 }), 'zip_corrupt', 'checksum'],
    ['an understated size', one({ content: Buffer.alloc(5_000_000), declaredSize: 9 }), 'zip_corrupt', 'inflates past'],
    ['a zero in a name', one({ name: 'a\0.js' }), 'zip_corrupt', 'no file name'],
    ['a password', one({ flags: 1 }), 'zip_encrypted', 'password'],
    ['strong encryption', one({ flags: 0x41 }), 'zip_encrypted', 'password'],
    ['another compression', one({ method: 14 }), 'zip_unsupported', 'method 14'],
    ['a parent path', one({ name: 'src/../../a.js' }), 'zip_escapes', '../a.js'],
    ['a Windows parent path', one({ name: '..\\a.js' }), 'zip_escapes', 'escapes'],
    ['an absolute path', one({ name: '/a.js' }), 'zip_escapes', 'escapes'],
    ['a drive', one({ name: 'C:\\a.js' }), 'zip_escapes', 'escapes'],
    ['more than 2 GB', one({ declaredSize: 2 * 1024 ** 3 + 1 }), 'too_large', '2 GB'],
    ['200,001 entries', writeZip([], 200_001), 'too_many_entries', '200,000'],
  ])('%s', async (_name, bytes, code, cause) => {
    const expected = { code, message: expect.stringContaining(cause) };
    await expect(checkZip(saved(bytes))).rejects.toMatchObject(expected);
    await expect(extract(bytes)).rejects.toMatchObject(expected);
  });

  test('more than 500 MB', async () => {
    const path = saved(good);
    truncateSync(path, 500 * 1024 ** 2 + 1);
    await expect(checkZip(path)).rejects.toMatchObject({
      code: 'too_large',
      message: expect.stringContaining('500 MB'),
    });
  });

  test('only past a limit', async () => {
    const limits = { sentBytes: good.length, inflatedBytes: 17, entries: 2 };
    expect((await extract(good, { limits })).files).toHaveLength(2);
    for (const [name, limit] of Object.entries(limits)) {
      await expect(extract(good, { limits: { [name]: limit - 1 } })).rejects.toBeInstanceOf(SourceError);
    }
  });
});

test('stops when aborted', async () => {
  await expect(extract(writeZip(layouts.plain), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('a damaged zip is refused with a cause, or gives undamaged contents inside its folder', async () => {
  const good = writeZip(layouts.GitHub);
  const damage = fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(good);
      for (const [offset, value] of changes) bytes[offset] = value;
      const root = folderWith({ 'code.zip': bytes });
      const outcome = await extractZip(join(root, 'code.zip'), join(root, 'work')).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(SourceError);
      else expect(['', ...Object.values(files)]).toEqual(expect.arrayContaining(Object.values(contentsOf(outcome))));
      expect(readdirSync(root).sort()).toEqual(['code.zip', 'work']);
    }),
    { seed: 7, numRuns: 400 },
  );
});
