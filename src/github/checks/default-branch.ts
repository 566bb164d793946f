import { findProject } from '../../projects/queries.ts';
import { queueScan } from '../../scans/create.ts';
import type { GitHub } from '../app/github.ts';
import type { ServedRepository } from '../installations/repositories.ts';
import { withProjectLock } from './changes.ts';

/** The branch whose findings are the project's own. */
export async function scannedBranch({ db }: GitHub, repository: ServedRepository): Promise<string> {
  return (await findProject(db, repository.projectId))?.branch ?? repository.defaultBranch;
}

/**
 * Queues a scan of that branch, unless the project turned that off, one waits, or the last was of `commit`. A scan
 * fetches the newest commit when it starts, so a burst of pushes costs two scans, and a late event can't bring back old code.
 */
export function scanBranch(github: GitHub, { projectId }: ServedRepository, branch: string, commit?: string) {
  return withProjectLock(github.db, projectId, async (tx) => {
    if (!(await findProject(tx, projectId))?.scan_on_push) return;
    const last = await tx
      .selectFrom('scans')
      .select(['status', 'git_commit', 'fail_reason'])
      .where('project_id', '=', projectId)
      .where('change', 'is', null)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (last?.status === 'pending' || (last && last.git_commit === commit && last.fail_reason !== 'source_error'))
      return;
    await queueScan(github, tx, projectId, { kind: 'push', git_branch: branch, git_commit: commit });
  });
}
