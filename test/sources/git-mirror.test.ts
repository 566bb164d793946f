import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Mirror } from '../../src/sources/index.ts';
import { folderWith } from '../support/files.ts';
import { gitBackend, repositoryWith, serveOnLoopback } from '../support/repository.ts';

async function mirrorOf(root: string) {
  const { port } = await serveOnLoopback(gitBackend(root));
  return Mirror.open(join(folderWith(), 'mirror'), { url: `http://127.0.0.1:${port}/app.git`, token: 'a-token' });
}

test('a merge base behind the first fetch is found, and a missing ref costs no other', async () => {
  const { root, git, commit } = repositoryWith({ 'a.js': '1' });
  const base = commit();
  git('checkout', '-b', 'topic');
  const head = commit({ 'b.js': '2' });
  git('checkout', 'main');
  for (let count = 0; count < 55; count++) git('commit', '--allow-empty', `--message=${count}`);

  const mirror = await mirrorOf(root);
  const [tip, gone, topic] = await mirror.fetch(['refs/heads/main', 'refs/heads/gone', 'refs/heads/topic']);
  expect([gone, topic]).toEqual([undefined, head]);
  expect(await mirror.mergeBase(tip, head)).toBe(base);
});

test('a diff gives added and shown lines, whatever the files are named or hold', async () => {
  const lines = Array.from({ length: 20 }, (_, index) => `line ${index + 1}\n`);
  const { root, git, commit } = repositoryWith();
  symlinkSync('edited.js', join(root, 'a-link.js'));
  const base = commit({ 'edited.js': lines.join(''), 'gone.js': 'gone\n', 'old.js': 'moved as it is\n' });
  for (const name of ['a-link.js', 'gone.js']) rmSync(join(root, name));
  git('mv', 'old.js', 'renamed.js');
  const head = commit({
    'a-link.js': 'now a file\n',
    'binary.png': Buffer.from([0, 1, 2]),
    'edited.js': lines.toSpliced(9, 1, 'diff --git a/x b/x\n', '@@ -1 +99 @@\n').join(''),
    'é "quoted"\n.js': 'no line end',
  });

  const mirror = await mirrorOf(root);
  await mirror.fetch(['refs/heads/main']);
  expect(await mirror.diff(base, head)).toEqual([
    { path: 'a-link.js', added: [[1, 1]], shown: [[1, 1]] },
    { path: 'binary.png', added: [], shown: [] },
    { path: 'edited.js', added: [[10, 11]], shown: [[7, 14]] },
    { path: 'renamed.js', added: [], shown: [] },
    { path: 'é "quoted"\n.js', added: [[1, 1]], shown: [[1, 1]] },
  ]);
});

test('an unchanged file is kept between commits, and an unfinished one is written again', async () => {
  const { root, commit } = repositoryWith();
  const commits = [commit({ 'a.js': 'same' }), commit({ 'b.js': 'other' })];
  const mirror = await mirrorOf(root);
  await mirror.fetch(['refs/heads/main']);
  const [first] = (await mirror.snapshot(commits[0])).files;
  writeFileSync(first.diskPath, 'sa');

  const { files } = await mirror.snapshot(commits[1]);
  expect(files[0]).toEqual(first);
  expect(files.map(({ diskPath }) => readFileSync(diskPath, 'utf8'))).toEqual(['same', 'other']);
});
