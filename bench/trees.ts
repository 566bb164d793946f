import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { userEnvironment } from '../src/sources/git/command.ts';
import { snapshotCommit } from '../src/sources/git/tree.ts';
import { defaultLimits } from '../src/sources/index.ts';

export interface Revision {
  /** `owner/name` */
  repo: string;
  commit: string;
}

export async function inScratchFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'proofline-bench-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function findClone(clones: string, repo: string): Promise<string> {
  const wanted = repo.replace('/', '+');
  const name = (await readdir(clones)).find((each) => each.toLowerCase() === wanted.toLowerCase());
  if (!name) throw new Error(`${clones} has no clone of ${repo}. Name it ${wanted}.`);
  const nested = join(clones, name, 'repo');
  return existsSync(nested) ? nested : join(clones, name);
}

/** Writes one commit's files to `scratch/tree`, and returns that path. */
export async function exportTree(clones: string, { repo, commit }: Revision, scratch: string): Promise<string> {
  const git = { cwd: await findClone(clones, repo), env: userEnvironment() };
  const { files } = await snapshotCommit(git, commit, scratch, defaultLimits).catch((error) => {
    throw new Error(`Can't read ${repo} at ${commit}: ${error.message}`);
  });
  const root = join(scratch, 'tree');
  for (const { path, diskPath } of files) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await rename(diskPath, join(root, path));
  }
  return root;
}
