import { sql } from 'kysely';
import { messageOf } from '../../core/errors.ts';
import { repeat } from '../../platform/repeat.ts';
import { failOverdueScans } from '../../scans/overdue.ts';
import { statusOf } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import { findServedRepository } from '../installations/repositories.ts';
import { scanBranch, scannedBranch } from './default-branch.ts';
import { postToRepository } from './posting/post.ts';
import { queuePosting, requestPosting } from './posting/request.ts';
import { reconcilePullRequests } from './pull-requests.ts';

const SWEEP_PAUSE_MS = 5 * 60_000;

/** Gives a repository its first scan and its checks, or whatever it missed while it wasn't served. */
async function catchUpWithRepository(github: GitHub, repositoryId: number): Promise<void> {
  const repository = await findServedRepository(github.db, repositoryId);
  if (!repository) return;
  const octokit = (await github.app()).installation(repository.installationId);
  const branch = await scannedBranch(github, repository);
  try {
    const tip = await octokit.rest.repos.getBranch({ owner: repository.owner, repo: repository.name, branch });
    await scanBranch(github, repository, branch, tip.data.commit.sha);
  } catch (error) {
    if (statusOf(error) !== 404) throw error;
    // An empty repository has no branch yet. After any other 404, git can still tell.
    if (!/branch not found/i.test(messageOf(error))) await scanBranch(github, repository, branch);
  }
  await reconcilePullRequests(github, repository);
}

/** A scan that its project's deletion ended has no row left, but its check still names it. */
function postResult(github: GitHub, scanId: string): Promise<void> {
  return github.db.transaction().execute(async (tx) => {
    const place = ['repository_id', 'head_commit'] as const;
    const unfinished = tx.selectFrom('github_checks').select(place).where(sql<boolean>`not is_completed`);
    const found =
      (await tx.selectFrom('github_changes').select(place).where('scan_id', '=', scanId).executeTakeFirst()) ??
      (await unfinished.where('scans', 'like', `%${scanId}%`).executeTakeFirst());
    if (found) await requestPosting(github, tx, found.repository_id, [found.head_commit]);
  });
}

/** Ends scans that no worker finished, and tries again whatever GitHub hasn't been told, for up to a week. */
export async function sweepChecks(github: GitHub): Promise<void> {
  await failOverdueScans(github);
  await github.db.transaction().execute(async (tx) => {
    const unsettled = await tx
      .updateTable('github_checks')
      .set({ requests: sql`requests + 1` })
      .where(sql<boolean>`(requests > requests_met or (run_id is not null and not is_completed))`)
      .where('requested_at', '>', sql<Date>`now() - interval '7 days'`)
      .returning('repository_id')
      .execute();
    const owed = await tx
      .selectFrom('github_replies')
      .innerJoin('github_repositories as repository', 'repository.project_id', 'github_replies.project_id')
      .select('repository.id as repository_id')
      .where('is_sent', '=', false)
      .execute();
    const ids = new Set([...unsettled, ...owed].map(({ repository_id }) => repository_id));
    for (const id of ids) await queuePosting(github, tx, id);
  });
}

export async function workOnChecks(github: GitHub): Promise<void> {
  const { queue } = github;
  await queue.work('github.served', 1, ({ repositoryId }) => catchUpWithRepository(github, repositoryId));
  await queue.work('github.post', 4, ({ repositoryId }, signal) => postToRepository(github, repositoryId, signal));
  await queue.work('scan.ended', 2, ({ scanId }) => postResult(github, scanId));
}

/** Sweeps now and every few minutes. The result stops it. */
export async function keepChecksMoving(github: GitHub): Promise<() => Promise<void>> {
  const sweep = () => sweepChecks(github);
  await sweep();
  return repeat(SWEEP_PAUSE_MS, sweep, (err) => github.log.error({ err }, "Unfinished checks couldn't be swept"));
}
