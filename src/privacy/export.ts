import type { api, CallResponse } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { doneBy, submittedBy } from './histories.ts';

/** Each names its columns, so that no secret that is added later can come along. */
function queriesOf(db: Db, userId: string) {
  const person = ['first_name', 'last_name', 'email', 'company', 'created_at'] as const;
  return {
    memberships: db
      .selectFrom('memberships')
      .innerJoin('organisations', 'organisations.id', 'organisation_id')
      .select(['organisation_id', 'name', 'role', 'memberships.created_at'])
      .where('user_id', '=', userId),
    github_identities: db.selectFrom('github_identities').select(['github_id', 'login']).where('user_id', '=', userId),
    github_access: db.selectFrom('github_access').select(['repository_id', 'permission']).where('user_id', '=', userId),
    sessions: db.selectFrom('tokens').select(['created_at', 'expires_at']).where('user_id', '=', userId),
    api_tokens: db
      .selectFrom('api_tokens')
      .select(['organisation_id', 'name', 'scopes', 'created_at', 'expires_at', 'last_used_at'])
      .where('user_id', '=', userId),
    scans_started: db.selectFrom('scans').select(['id', 'project_id', 'created_at']).where('started_by', '=', userId),
    finding_decisions: db
      .selectFrom('finding_events')
      .select(['finding_id', 'state', 'kind', 'reason', 'created_at'])
      .where(doneBy(userId)),
    findings_assigned: db.selectFrom('findings').select(['id', 'project_id']).where('assignee_id', '=', userId),
    assignments_made: db
      .selectFrom('finding_assignments')
      .select(['finding_id', 'is_removal', 'created_at'])
      .where('user_id', '=', userId),
    check_decisions: db
      .selectFrom('check_decisions')
      .select(['project_id', 'kind', 'reason', 'created_at'])
      .where(doneBy(userId)),
    actions: db
      .selectFrom('audit_entries')
      .select(['organisation_id', 'project_id', 'action', 'target', 'details', 'created_at'])
      .where(doneBy(userId)),
    billing_details: db
      .selectFrom('billing_customers')
      .select(['organisation_id', 'name', 'email', 'country', 'postal_code'])
      .where(submittedBy(db, userId)),
    waitlist_registrations: db.selectFrom('waitlist_registrations').select(person).where(submittedBy(db, userId)),
    contact_messages: db
      .selectFrom('contact_messages')
      .select([...person, 'body'])
      .where(submittedBy(db, userId)),
  };
}

export async function exportAccount(db: Db, userId: string): Promise<CallResponse<typeof api.privacy.export>> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'auth_provider', 'permissions', 'created_at', 'last_active_at'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const records: Record<string, unknown[]> = {};
  for (const [name, query] of Object.entries(queriesOf(db, userId))) records[name] = await query.execute();
  const withoutBigInts = (_key: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  return JSON.parse(JSON.stringify({ exported_at: new Date(), user, records }, withoutBigInts));
}
