import { databaseTime } from '../../platform/database/clock.ts';
import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import type { ServedRepository } from '../installations/repositories.ts';
import { applyChange, type ChangeFacts, changesOf, type Rescan, withProjectLock } from './changes.ts';

/** What a webhook, a list and a single read all say of a pull request. */
export interface PullRequest {
  number: number;
  state: string;
  updated_at: string;
  merged_at: string | null;
  user: { id: number | bigint; type?: string } | null;
  head: { sha: string; ref: string; repo: { id: number | bigint } | null };
  base: { sha: string; ref: string };
}

function originOf({ head, user }: PullRequest, repository: ServedRepository): ChangeFacts['origin'] {
  // A fork that was deleted is null.
  if (Number(head.repo?.id) !== repository.id) return 'fork';
  return user?.type === 'Bot' ? 'bot' : 'member';
}

function apply(github: GitHub, repository: ServedRepository, pull: PullRequest, read_at: Date, rescan?: Rescan) {
  const ending = pull.merged_at ? 'merged' : 'closed';
  const facts: ChangeFacts = {
    project_id: repository.projectId,
    repository_id: BigInt(repository.id),
    ref: `refs/pull/${pull.number}/head`,
    pull_request: pull.number,
    state: pull.state === 'open' ? 'open' : ending,
    origin: originOf(pull, repository),
    author_id: pull.user && BigInt(pull.user.id),
    head_branch: pull.head.ref,
    head_commit: pull.head.sha,
    base_branch: pull.base.ref,
    base_commit: pull.base.sha,
    read_at,
  };
  return withProjectLock(github.db, repository.projectId, (tx) => applyChange(github, tx, facts, rescan));
}

/** Whether an event speaks of a commit that its pull request has since left behind. */
async function isReplaced({ db }: GitHub, repository: ServedRepository, { number, head }: PullRequest) {
  const known = await changesOf(db, repository.projectId).where('pull_request', '=', number).executeTakeFirst();
  if (!known || known.head_commit === head.sha) return false;
  const checks = db.selectFrom('github_checks').select('id').where('repository_id', '=', known.repository_id);
  return (await checks.where('head_commit', '=', head.sha).executeTakeFirst()) !== undefined;
}

/** Asks GitHub how a pull request stands, so that the order of events doesn't matter. `told` is an event's copy. */
export async function syncPullRequest(
  github: GitHub,
  repository: ServedRepository,
  pull_number: number,
  { told, rescan }: { told?: PullRequest; rescan?: Rescan } = {},
): Promise<void> {
  const octokit = (await github.app()).installation(repository.installationId);
  const readAt = await databaseTime(github.db);
  const read = await octokit.rest.pulls
    .get({ owner: repository.owner, repo: repository.name, pull_number })
    .catch(ignoreStatus(404, 410));
  if (!read) {
    if (told && !(await isReplaced(github, repository, told))) await apply(github, repository, told, readAt, rescan);
    return;
  }
  // A read can lag behind the event that prompted it.
  const isBehind = told && Date.parse(told.updated_at) > Date.parse(read.data.updated_at);
  await apply(github, repository, isBehind ? told : read.data, readAt, rescan);
}

/** Catches up with every pull request that is open, here or on GitHub. A scan that couldn't fetch gets another try. */
export async function reconcilePullRequests(github: GitHub, repository: ServedRepository): Promise<void> {
  const octokit = (await github.app()).installation(repository.installationId);
  const readAt = await databaseTime(github.db);
  const query = { owner: repository.owner, repo: repository.name, state: 'open' as const, per_page: 100 };
  const open = (await octokit.paginate(octokit.rest.pulls.list, query).catch(ignoreStatus(404))) ?? [];
  for (const pull of open) await apply(github, repository, pull, readAt, (scan) => scan.fail_reason === 'source_error');

  const listed = new Set(open.map(({ number }) => number));
  const known = await changesOf(github.db, repository.projectId).where('state', '=', 'open').execute();
  for (const { pull_request } of known) {
    if (pull_request !== null && !listed.has(pull_request)) await syncPullRequest(github, repository, pull_request);
  }
}
