import type { Caller, Role } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';
import { findMembership } from './change-organisation.ts';

/** A caller with their role in the project that would do the spending. */
export type ProjectCaller = Pick<Caller, 'userId'> & { role: Role };

/** Access on GitHub opens a project, but not its organisation's money: anyone who makes a repository is its admin. */
export async function maySpend(db: Db, { userId, role }: ProjectCaller, organisationId: string): Promise<boolean> {
  const membership = await findMembership(db, { userId, organisationId });
  return role !== 'viewer' && membership !== undefined && membership.role !== 'viewer';
}

export async function requireSpender(db: Db, caller: ProjectCaller, organisationId: string): Promise<void> {
  if (await maySpend(db, caller, organisationId)) return;
  throw new RequestError(403, "Only this organisation's members can spend its balance. Access on GitHub isn't enough.");
}
