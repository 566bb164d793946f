import { AsyncLocalStorage } from 'node:async_hooks';
import type { Db } from '../platform/database/tables.ts';
import { storable } from '../platform/storable.ts';

/** With `projectId`, the organisation may be left out. Record a project's deletion before deleting it. */
type Place = { organisationId: string; projectId?: string } | { organisationId?: string; projectId: string };

export type Action = Place & {
  /** Null if the server acted by itself, or if `actor` names someone who has no account here. */
  userId: string | null;
  actor?: string;
  /** A subject and a verb, such as `project.create`. The log shows it as it is, and filters by the subject. */
  action: `${string}.${string}`;
  /** The name of what it was done to. */
  target?: string;
  /** In place of `target`, if it was done to a person, so that their name goes with their account. */
  targetUserId?: string;
  /** Owners read these, so they hold no secret. */
  details?: Record<string, string | number | boolean | null | undefined>;
};

/** The name of the API token that the current call came with, so that no feature has to pass it along. */
export const actingToken = new AsyncLocalStorage<string | undefined>();

/** Adds to the organisation's audit log. Call it in the transaction that makes the change. */
export async function recordAction(tx: Db, entry: Action): Promise<void> {
  const { organisationId, projectId, userId, actor, action, target, targetUserId, details = {} } = storable(entry);
  const project = tx.selectFrom('projects').where('id', '=', projectId ?? null);
  const nameOf = (id: string) => tx.selectFrom('users').select('name').where('id', '=', id);
  await tx
    .insertInto('audit_entries')
    .values({
      organisation_id: organisationId ?? project.select('organisation_id'),
      action,
      user_id: userId,
      actor: userId ? nameOf(userId) : actor,
      token_name: actingToken.getStore(),
      project_id: projectId,
      project_name: project.select('name'),
      repository_id: project.select('github_repository_id'),
      target: targetUserId ? nameOf(targetUserId) : target,
      target_user_id: targetUserId,
      details: JSON.stringify(details),
    })
    .execute();
}
