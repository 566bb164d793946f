import type { Snapshot } from '../../core/snapshot.ts';
import { FileStore } from '../file-store.ts';
import { checkEntryCount, checkInflatedBytes, type Limits } from '../limits.ts';
import { SnapshotBuilder } from '../snapshot-builder.ts';
import { ByteReader } from './byte-reader.ts';
import { type GitContext, streamGit } from './command.ts';

const LINK_MODE = '120000';

export interface TreeFile {
  path: string;
  id: string;
  size: number;
}

export async function listFiles(git: GitContext, commit: string, limits: Limits, builder: SnapshotBuilder) {
  const files: TreeFile[] = [];
  let entries = 0;
  let bytes = 0;
  // With -t folders count too, so a tree that repeats itself without end is stopped.
  const listing = new ByteReader(streamGit(git, ['ls-tree', '-r', '-t', '-l', '-z', commit]));
  try {
    for (let line = await listing.until('\0'); line !== undefined; line = await listing.until('\0')) {
      checkEntryCount('repository', ++entries, limits);
      const tab = line.indexOf('\t');
      const [mode, type, id = '', sizeText] = line.slice(0, tab).split(/ +/);
      const path = line.slice(tab + 1);
      const size = Number(sizeText);
      if (type === 'tree' || !builder.admits(path)) continue;

      if (path.split('/').some((part) => /^\.{0,2}$/.test(part))) builder.skip(path, 'unreadable', 'An invalid path');
      else if (type === 'commit') builder.skip(`${path}/`, 'vendored', 'A git submodule, which is not fetched');
      else if (mode === LINK_MODE) builder.skip(path, 'link');
      else if (Number.isNaN(size)) builder.skip(path, 'unreadable', 'This clone lacks its content');
      else {
        bytes += size;
        checkInflatedBytes('repository', bytes, limits);
        files.push({ path, id, size });
      }
    }
  } finally {
    await listing.close();
  }
  return files;
}

/** Hands over each file's content in turn. `use` must read it to its end. */
export async function readBlobs(
  git: GitContext,
  files: TreeFile[],
  use: (file: TreeFile, chunks: AsyncIterable<Buffer>) => Promise<void>,
): Promise<void> {
  const contents = new ByteReader(streamGit(git, ['cat-file', '--batch'], files.map(({ id }) => `${id}\n`).join('')));
  try {
    for (const file of files) {
      const { id, size } = file;
      if ((await contents.until('\n')) !== `${id} blob ${size}`) throw new Error(`Git can't read the object ${id}.`);
      await use(file, contents.take(size));
      await contents.until('\n');
    }
  } finally {
    await contents.close();
  }
}

/**
 * Copies what a commit holds under `git.cwd` to a folder below `workDir`. Nothing is checked out, so no filter runs
 * and no attribute, such as `export-ignore`, hides or alters a file.
 */
export async function snapshotCommit(
  git: GitContext,
  commit: string,
  workDir: string,
  limits: Limits,
): Promise<Snapshot> {
  const builder = new SnapshotBuilder();
  const files = await listFiles(git, commit, limits, builder);
  const store = new FileStore(workDir);
  await readBlobs(git, files, async ({ path, size }, chunks) => {
    builder.add({ path, diskPath: await store.write(chunks), size });
  });
  return { ...builder.build(), commit };
}
