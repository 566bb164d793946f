import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snapshotMergeBase } from '../../src/sources/index.ts';
import { contentsOf, folderWith } from '../support/files.ts';
import { repositoryWith } from '../support/repository.ts';

const baseOf = (folder: string, ref: string) => snapshotMergeBase(folder, ref, folderWith());

function branched() {
  const repository = repositoryWith({ 'api/a.js': 'fork', 'web/b.js': 'web' });
  repository.git('branch', 'feature');
  repository.commit({ 'api/a.js': 'main moved on' });
  repository.git('switch', 'feature');
  repository.commit({ 'api/a.js': 'feature', 'added/c.js': '' });
  return repository;
}

test('reads a folder as it was where the branches parted', async () => {
  const { root } = branched();
  expect(contentsOf(await baseOf(root, 'main'))).toEqual({ 'api/a.js': 'fork', 'web/b.js': 'web' });
  expect(contentsOf(await baseOf(join(root, 'api'), 'main'))).toEqual({ 'a.js': 'fork' });
  expect(await baseOf(join(root, 'added'), 'main')).toMatchObject({ files: [], skipped: [] });
});

test("runs nothing that the repository's config names", async () => {
  const { root, git, commit } = branched();
  commit({ '.gitattributes': '* filter=mark diff=mark\n' });
  const mark = join(folderWith(), 'ran');
  for (const key of ['core.fsmonitor', 'core.pager', 'filter.mark.smudge', 'filter.mark.clean', 'diff.mark.textconv']) {
    git('config', key, `touch ${mark}`);
  }
  expect((await baseOf(root, 'HEAD')).files).toHaveLength(4);
  expect(existsSync(mark)).toBe(false);
});

test('names a bad ref, a shallow clone and a folder outside git', async () => {
  const { root, git } = branched();
  await expect(baseOf(root, 'gone')).rejects.toThrow('no branch, tag or commit "gone"');
  await expect(baseOf(root, '--all')).rejects.toMatchObject({ code: 'ref_not_found' });
  await expect(baseOf(folderWith(), 'main')).rejects.toThrow('not a git repository');

  const shallow = folderWith();
  git('clone', '--depth=1', '--no-single-branch', `file://${root}`, shallow);
  await expect(baseOf(shallow, 'origin/main')).rejects.toThrow(/no commit in common.*shallow/);
  await expect(baseOf(shallow, 'HEAD~1')).rejects.toThrow('shallow');
});

test("doesn't fetch what a partial clone lacks", async () => {
  const { root, git } = branched();
  git('config', 'uploadpack.allowFilter', 'true');
  const partial = folderWith();
  git('clone', '--filter=blob:none', `file://${root}`, partial);
  await expect(baseOf(partial, 'origin/main')).rejects.toMatchObject({ code: 'history_missing' });
});
