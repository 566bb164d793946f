import { databaseTime } from '../../platform/database/clock.ts';
import type { GitHub } from '../app/github.ts';
import { findServedRepository, type ServedRepository } from '../installations/repositories.ts';
import type { Payload } from '../webhooks/handlers.ts';
import { pressButton } from './buttons.ts';
import { applyChange, changesOf, ensureScan, withProjectLock } from './changes.ts';
import { handleComment } from './commands.ts';
import { scanBranch, scannedBranch } from './default-branch.ts';
import { syncPullRequest } from './pull-requests.ts';

const MOVES = ['opened', 'synchronize', 'reopened', 'ready_for_review', 'closed'];

const branchOf = (ref: string) => ref.replace(/^refs\/heads\//, '');

function ifServed<Event extends { repository?: { id: number } }>(
  handle: (github: GitHub, repository: ServedRepository, payload: Event) => Promise<void>,
) {
  return async (github: GitHub, payload: Event) => {
    const repository = payload.repository && (await findServedRepository(github.db, payload.repository.id));
    if (repository) await handle(github, repository, payload);
  };
}

/** A check's own event names no pull request of a fork, so they are found by commit. */
async function rerun(github: GitHub, repository: ServedRepository, commit: string): Promise<void> {
  const atCommit = changesOf(github.db, repository.projectId).where('head_commit', '=', commit);
  for (const { pull_request, ref } of await atCommit.execute()) {
    if (pull_request !== null)
      await syncPullRequest(github, repository, pull_request, { rescan: (scan) => scan.git_commit === commit });
    else {
      await withProjectLock(github.db, repository.projectId, async (tx) => {
        const group = await changesOf(tx, repository.projectId).where('ref', '=', ref).executeTakeFirstOrThrow();
        await ensureScan(github, tx, group, () => true);
      });
    }
  }
}

async function onMergeGroup(github: GitHub, repository: ServedRepository, payload: Payload<'merge_group'>) {
  const { head_sha, head_ref, base_sha, base_ref } = payload.merge_group;
  await withProjectLock(github.db, repository.projectId, async (tx) => {
    const known = await changesOf(tx, repository.projectId).where('ref', '=', head_sha).executeTakeFirst();
    // A group that has ended never returns, so a request that comes after that is only late.
    if (known?.state === 'closed') return;
    await applyChange(github, tx, {
      project_id: repository.projectId,
      repository_id: BigInt(repository.id),
      // The queue reuses a branch's name for another commit.
      ref: head_sha,
      pull_request: null,
      state: payload.action === 'checks_requested' ? 'open' : 'closed',
      origin: 'member',
      author_id: null,
      head_branch: branchOf(head_ref),
      head_commit: head_sha,
      base_branch: branchOf(base_ref),
      base_commit: base_sha,
      read_at: await databaseTime(tx),
    });
  });
}

export const checkEventHandlers = {
  pull_request: ifServed<Payload<'pull_request'>>(async (github, repository, payload) => {
    const isMove = payload.action === 'edited' ? payload.changes?.base !== undefined : MOVES.includes(payload.action);
    const told = payload.pull_request;
    if (isMove) await syncPullRequest(github, repository, told.number, { told });
  }),

  push: ifServed<Payload<'push'>>(async (github, repository, { ref, after, deleted }) => {
    const branch = await scannedBranch(github, repository);
    if (!deleted && ref === `refs/heads/${branch}`) await scanBranch(github, repository, branch, after);
  }),

  merge_group: ifServed(onMergeGroup),

  check_run: ifServed<Payload<'check_run'>>(async (github, repository, payload) => {
    const commit = payload.check_run.head_sha;
    if (payload.action === 'rerequested') await rerun(github, repository, commit);
    if (payload.action !== 'requested_action') return;
    const identifier = payload.requested_action?.identifier ?? '';
    await pressButton(github, repository, { identifier, commit, person: payload.sender });
  }),

  check_suite: ifServed<Payload<'check_suite'>>(async (github, repository, { action, check_suite }) => {
    if (action === 'rerequested') await rerun(github, repository, check_suite.head_sha);
  }),

  issue_comment: ifServed<Payload<'issue_comment'>>(async (github, repository, { action, issue, comment }) => {
    const { id, body, user } = comment;
    if (action !== 'created' || !issue.pull_request || !user) return;
    await handleComment(github, repository, { id, body, author: user, pullRequest: issue.number });
  }),

  pull_request_review_comment: ifServed<Payload<'pull_request_review_comment'>>(async (github, repository, payload) => {
    const { id, body, user, in_reply_to_id: threadId = id } = payload.comment;
    if (payload.action !== 'created' || !user) return;
    await handleComment(github, repository, {
      id,
      body,
      author: user,
      threadId,
      pullRequest: payload.pull_request.number,
    });
  }),
};
