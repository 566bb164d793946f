import type { Caller, Role } from '../contract/index.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import { notFound } from '../platform/request-error.ts';
import { requireRole } from './access.ts';

/** Who acts, and in which organisation. */
export interface Acting {
  userId: string;
  organisationId: string;
}

export function actingIn({ caller, params }: { caller: Caller; params: { org: string } }): Acting {
  return { userId: caller.userId, organisationId: params.org };
}

/** Call it before locking the organisation, since a scan that starts or ends holds its project and then moves money. */
export function lockProjectsOf(tx: Tx, organisationId: string): Promise<{ id: string }[]> {
  const projects = tx.selectFrom('projects').select('id').where('organisation_id', '=', organisationId);
  return projects.orderBy('id').forUpdate().execute();
}

/** Changes to an organisation's members or money happen one at a time. Lock its projects first, if at all. */
export async function lockOrganisation(tx: Tx, organisationId: string): Promise<void> {
  await tx.selectFrom('organisations').select('id').where('id', '=', organisationId).forNoKeyUpdate().execute();
}

export function findMembership(db: Db, { userId, organisationId }: Acting) {
  return db
    .selectFrom('memberships')
    .select(['role', 'from_github'])
    .where('organisation_id', '=', organisationId)
    .where('user_id', '=', userId)
    .executeTakeFirst();
}

/** The role is read again under the organisation's lock, since it may have changed while the call waited. */
export async function lockOrganisationAs(tx: Tx, by: Acting, needed: Role): Promise<void> {
  await lockOrganisation(tx, by.organisationId);
  const membership = await findMembership(tx, by);
  if (!membership) throw notFound('Organisation');
  requireRole(membership.role, needed);
}

export function changeOrganisation<T>(db: Db, by: Acting, needed: Role, change: (tx: Tx) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    await lockOrganisationAs(tx, by, needed);
    return change(tx);
  });
}
