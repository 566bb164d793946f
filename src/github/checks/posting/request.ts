import { sql } from 'kysely';
import type { Tx } from '../../../platform/database/tables.ts';
import type { Platform } from '../../../platform/platform.ts';

export function queuePosting({ queue }: Platform, tx: Tx, repositoryId: number | bigint): Promise<void> {
  return queue.send(tx, 'github.post', { repositoryId: Number(repositoryId) }, String(repositoryId));
}

/** Notes that what GitHub shows for these commits may be out of date, until a job has brought it into line. */
export async function requestPosting(platform: Platform, tx: Tx, repositoryId: number | bigint, commits: string[]) {
  for (const head_commit of new Set(commits)) {
    await tx
      .insertInto('github_checks')
      .values({ repository_id: BigInt(repositoryId), head_commit })
      .onConflict((conflict) =>
        conflict
          .columns(['repository_id', 'head_commit'])
          .doUpdateSet({ requests: sql`github_checks.requests + 1`, requested_at: sql`now()` }),
      )
      .execute();
  }
  if (commits.length > 0) await queuePosting(platform, tx, repositoryId);
}
