import type { Snapshot } from '../../core/snapshot.ts';
import { extractZip, fetchGit, Mirror, type Resolver, SourceError, snapshotFolder } from '../../sources/index.ts';
import type { Source } from './messages.ts';

export async function snapshotBranch(mirror: Mirror, branch: string): Promise<{ commit: string; snapshot: Snapshot }> {
  const [commit] = await mirror.fetch([`refs/heads/${branch}`]);
  if (!commit) throw new SourceError('ref_not_found', `The repository has no branch named ${branch}, or is empty.`);
  return { commit, snapshot: await mirror.snapshot(commit) };
}

/** The project's own code, as it is now. */
export async function takeSnapshot(source: Source, workDir: string, resolver?: Resolver): Promise<Snapshot> {
  if (source.type === 'folder') return snapshotFolder(source.path);
  if (source.type === 'zip') return extractZip(source.path, workDir);
  if (source.type === 'mirror') {
    return (await snapshotBranch(await Mirror.open(source.folder, source.remote), source.branch)).snapshot;
  }
  return fetchGit(source.url, workDir, { branch: source.branch, allowedHosts: source.allowedHosts, resolver });
}
