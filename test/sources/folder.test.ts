import { execFileSync } from 'node:child_process';
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshotFolder } from '../../src/sources/index.ts';
import { contentsOf, folderWith } from '../support/files.ts';

test('lists files in order, with names in NFC', async () => {
  const snapshot = await snapshotFolder(folderWith({ 'z.js': 'z', 'cafe\u0301 menu/a.js': 'abc', '.env': '' }));
  expect(snapshot.files.map(({ path, size }) => [path, size])).toEqual([
    ['.env', 0],
    ['café menu/a.js', 3],
    ['z.js', 1],
  ]);
  expect(contentsOf(snapshot)['café menu/a.js']).toBe('abc');
});

test('lists links and pipes without opening them', async () => {
  const outside = folderWith({ 'secret.js': 'secret' });
  const root = folderWith({ 'app.js': 'app' });
  symlinkSync(outside, join(root, 'folder'));
  symlinkSync(join(outside, 'secret.js'), join(root, 'file.js'));
  symlinkSync('.', join(root, 'loop'));
  execFileSync('mkfifo', [join(root, 'pipe.js')]);

  const snapshot = await snapshotFolder(root);
  expect(contentsOf(snapshot)).toEqual({ 'app.js': 'app' });
  expect(snapshot.skipped.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
    'file.js link',
    'folder link',
    'loop link',
    'pipe.js binary',
  ]);
  await expect(snapshotFolder(join(root, 'pipe.js'))).rejects.toThrow('neither a file nor a folder');
});

test('lists installed packages and git data once', async () => {
  const root = folderWith({ 'api/node_modules/a/a.js': '', 'api/node_modules/b/b.js': '', '.git/HEAD': '' });
  const { files, skipped } = await snapshotFolder(root);
  expect(files).toEqual([]);
  expect(skipped.map(({ path }) => path)).toEqual(['.git/', 'api/node_modules/']);
});

test('lists what it has no permission to read', async () => {
  const root = folderWith({ 'open.js': '', 'closed/a.js': '' });
  chmodSync(root, 0o755);
  chmodSync(join(root, 'closed'), 0);
  // Root may read anything.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  const snapshot = await snapshotFolder(root).finally(() => isRoot && process.seteuid(0));
  chmodSync(join(root, 'closed'), 0o755);
  expect(snapshot.skipped).toEqual([{ path: 'closed/', reason: 'unreadable', detail: 'Permission denied' }]);
});

test.runIf(process.platform === 'linux')('lists names that it cannot tell apart or decode', async () => {
  const root = folderWith({ 'é.js': '', 'e\u0301.js': '' });
  writeFileSync(Buffer.from(`${root}/caf\xe9.js`, 'latin1'), '');
  const { skipped } = await snapshotFolder(root);
  expect(skipped.map(({ reason, detail }) => `${reason}: ${detail}`)).toEqual([
    "unreadable: Its name isn't valid UTF-8",
    'unreadable: Two files have this name, and only one was read',
  ]);
});

test('takes a single file, and a link that the user named', async () => {
  const root = folderWith({ 'src/app.js': 'app', 'src/other.js': '' });
  symlinkSync('src', join(root, 'alias'));
  expect(contentsOf(await snapshotFolder(join(root, 'src/app.js')))).toEqual({ 'app.js': 'app' });
  expect((await snapshotFolder(join(root, 'alias'))).files).toHaveLength(2);
});

test('names a missing path, and stops when aborted', async () => {
  const root = folderWith({ 'a.js': '' });
  await expect(snapshotFolder(join(root, 'gone'))).rejects.toMatchObject({
    code: 'path_unreadable',
    message: expect.stringContaining('gone. No such file'),
  });
  await expect(snapshotFolder(root, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
});
