import { spawnSync } from 'node:child_process';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askLockHolder, lockFolder } from '../../src/platform/folder-lock.ts';
import { newFolder } from '../support/databases.ts';

test('a held lock is refused until it is released', async () => {
  const folder = await newFolder();
  const first = await lockFolder(folder);
  expect(await lockFolder(folder)).toBeUndefined();
  await first.release();
  await (await lockFolder(folder)).release();
  expect(await readdir(folder)).toEqual([]);
});

test("of many rivals for a dead process's lock, at most one wins", async () => {
  const folder = await newFolder();
  const dieListening = "require('net').createServer().listen('dead.sock', () => process.kill(process.pid, 'SIGKILL'))";
  spawnSync(process.execPath, ['-e', dieListening], { cwd: folder });
  expect(await readdir(folder)).toEqual(['dead.sock']);

  const winners = (await Promise.all(Array.from({ length: 8 }, () => lockFolder(folder)))).filter(Boolean);
  expect(winners.length).toBeLessThanOrEqual(1);
  await (winners[0] ?? (await lockFolder(folder))).release();
  expect(await readdir(folder)).toEqual([]);
});

test('the holder answers, even in a folder too deep for a socket address', async () => {
  const folder = join(await newFolder(), 'é'.repeat(100));
  await mkdir(folder);
  expect(await askLockHolder(folder, 'anyone?')).toBeUndefined();

  const lock = await lockFolder(folder);
  const askedEarly = askLockHolder(folder, 'ready?');
  expect(await lockFolder(folder)).toBeUndefined();
  lock.answerWith(async (question) => `${question} yes`);
  expect(await askedEarly).toBe('ready? yes');
  await lock.release();
});
