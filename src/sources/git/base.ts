import type { Snapshot } from '../../core/snapshot.ts';
import { defaultLimits, type ReadOptions } from '../limits.ts';
import { SourceError } from '../source-error.ts';
import { type GitContext, GitFailure, runGit, userEnvironment } from './command.ts';
import { snapshotCommit } from './tree.ts';

/** Git's answer, or undefined if it has none. */
function ask(git: GitContext, args: string[]): Promise<string | undefined> {
  return runGit(git, args).catch((error) => {
    if (error instanceof GitFailure) return undefined;
    throw error;
  });
}

async function findMergeBase(git: GitContext, ref: string): Promise<string> {
  const isShallow = (await runGit(git, ['rev-parse', '--is-shallow-repository'])) === 'true';
  const advice = isShallow ? ' This clone is shallow: fetch its history, as with `git fetch --unshallow`.' : '';
  const commit = await ask(git, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  if (!commit) throw new SourceError('ref_not_found', `The repository has no branch, tag or commit "${ref}".${advice}`);
  const base = await ask(git, ['merge-base', commit, 'HEAD']);
  if (!base) throw new SourceError('history_missing', `"${ref}" and HEAD have no commit in common.${advice}`);
  return base;
}

/** A folder of a local repository, as it was where HEAD branched from `ref`. Its files are stored below `workDir`. */
export async function snapshotMergeBase(
  folder: string,
  ref: string,
  workDir: string,
  { signal, limits }: ReadOptions = {},
): Promise<Snapshot> {
  // A partial clone would fetch what it lacks, through whatever program its config names.
  const git = {
    cwd: folder,
    env: { ...userEnvironment(), GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' },
    signal,
  };
  try {
    return await snapshotCommit(git, await findMergeBase(git, ref), workDir, { ...defaultLimits, ...limits });
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    throw new SourceError('history_missing', `Can't read the git history of ${folder}. Git says: ${error.message}`);
  }
}
