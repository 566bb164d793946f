import type { Caller, Role } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';

/** A caller with their role in the project that would do the spending. */
export type ProjectCaller = Pick<Caller, 'userId'> & { role: Role };

/**
 * Write access on GitHub opens a project, but not its organisation's money. An organisation that an installation made
 * has no owner at first, so until it has one, a repository's administrators stand in.
 */
export async function maySpend(db: Db, { userId, role }: ProjectCaller, organisationId: string): Promise<boolean> {
  const members = await db
    .selectFrom('memberships')
    .select(['user_id', 'role'])
    .where('organisation_id', '=', organisationId)
    .where((row) => row.or([row('user_id', '=', userId), row('role', '=', 'owner')]))
    .execute();
  if (members.length === 0) return role === 'owner';
  return role !== 'viewer' && members.some((member) => member.user_id === userId && member.role !== 'viewer');
}

export async function requireSpender(db: Db, caller: ProjectCaller, organisationId: string): Promise<void> {
  if (await maySpend(db, caller, organisationId)) return;
  throw new RequestError(403, "Only this organisation's members can spend its balance. Access on GitHub isn't enough.");
}
