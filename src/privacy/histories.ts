import { sql } from 'kysely';
import type { Db, Tx } from '../platform/database/tables.ts';

const DELETED_NAME = 'Deleted user';

/** Matches what a user did here, and what their GitHub login did in comments and checks. */
export function doneBy(userId: string) {
  return sql<boolean>`(user_id = ${userId}
    or (user_id is null and actor = (select login from github_identities where user_id = ${userId})))`;
}

export function submittedBy(db: Db, userId: string) {
  return sql<boolean>`lower(email) = lower(${db.selectFrom('users').select('email').where('id', '=', userId)})`;
}

/** What they did stays, without their name. */
export async function removeNameFromHistories(tx: Tx, userId: string): Promise<void> {
  // With no name on it, its author could give it the second approval.
  await tx.deleteFrom('check_decisions').where('kind', '=', 'request_dismissal').where(doneBy(userId)).execute();
  for (const table of ['audit_entries', 'check_decisions', 'finding_events'] as const) {
    await tx.updateTable(table).set({ actor: DELETED_NAME }).where(doneBy(userId)).execute();
  }
  await tx.updateTable('audit_entries').set({ target: DELETED_NAME }).where('target_user_id', '=', userId).execute();
}
