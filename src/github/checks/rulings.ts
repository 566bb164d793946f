import type { Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { applyRuling, coverBy, isAmong, lastSeen, type Ruling } from '../../scans/dismissals.ts';
import type { Enact } from '../../scans/triage/rulings.ts';
import { logDecision } from './decisions.ts';
import { requestPosting } from './posting/request.ts';
import { readCheckSettings } from './settings.ts';

/** Each finding with the pull request or merge group that brought it in, if any did. */
function withChanges(tx: Tx, projectId: string) {
  return lastSeen(tx, projectId)
    .leftJoin('github_changes as change', (join) =>
      join.onRef('change.project_id', '=', 'findings.project_id').onRef('change.ref', '=', 'change_ref'),
    )
    .select(['change_ref', 'in_change', 'change.state as change_state'])
    .select(['repository_id', 'pull_request', 'head_commit', 'author_id']);
}

type Placed = Awaited<ReturnType<ReturnType<typeof withChanges>['execute']>>[number];

async function refuseAuthor(tx: Tx, projectId: string, findings: Placed[], userId: string): Promise<void> {
  if (!(await readCheckSettings(tx, projectId)).second_approver) return;
  const identities = tx.selectFrom('github_identities').select('github_id');
  const identity = await identities.where('user_id', '=', userId).executeTakeFirst();
  const own = findings.find(({ author_id }) => author_id === identity?.github_id);
  if (!own) return;
  const rule = 'This project needs someone other than the author to dismiss its findings';
  throw new RequestError(403, `You opened pull request #${own.pull_request}. ${rule}.`);
}

/** A ruling on the default branch holds in open changes, and one on a merged pull request holds on that branch. */
async function findTwins(tx: Tx, projectId: string, ruled: Placed[], { state }: Ruling): Promise<Placed[]> {
  const ownBranch = ruled.filter(({ change_ref }) => change_ref === null);
  const merged = ruled.filter(({ change_state, in_change }) => change_state === 'merged' && !in_change?.new_sources);
  const changeable = withChanges(tx, projectId)
    .where('findings.state', 'in', state === 'dismissed' ? ['open', 'reopened'] : ['dismissed'])
    .where('ignore_reason', 'is', null);
  const inOpenChanges = ownBranch.length > 0 ? await changeable.where('change.state', '=', 'open').execute() : [];
  const onBranch = merged.length > 0 ? await changeable.where('change_ref', 'is', null).execute() : [];
  return [...inOpenChanges.filter(coverBy(ownBranch)), ...onBranch.filter(coverBy(merged))];
}

/** Rulings as a project with checks needs them: under its second-approver rule, logged, and posted to GitHub. */
export function enactWithChecks(platform: Platform): Enact {
  return async (tx, projectId, ids, ruling) => {
    const { state, actor, user_id, reason } = ruling;
    const ruled = await withChanges(tx, projectId).where(isAmong('findings.id', ids)).execute();
    if (state === 'dismissed' && user_id) await refuseAuthor(tx, projectId, ruled, user_id);
    await applyRuling(tx, projectId, ids, ruling);
    // Each copy of an accepted risk runs out by its own date.
    const twins = actor === null ? [] : await findTwins(tx, projectId, ruled, ruling);
    await applyRuling(
      tx,
      projectId,
      twins.map(({ id }) => id),
      { ...ruling, is_from_branch: true },
    );

    const posts = new Map<string, bigint>();
    for (const { id, repository_id, head_commit, pull_request, change_state } of [...ruled, ...twins]) {
      if (repository_id === null || head_commit === null) continue;
      // A check that let a merge through doesn't turn red because time has passed.
      if (actor === null && change_state !== 'open') continue;
      posts.set(head_commit, repository_id);
      if (state !== 'dismissed' || actor === null) continue;
      const decision = { kind: 'dismiss', finding_id: id, actor, user_id, reason } as const;
      await logDecision(tx, { project_id: projectId, head_commit, pull_request }, decision);
    }
    for (const [commit, repositoryId] of posts) await requestPosting(platform, tx, repositoryId, [commit]);
  };
}
