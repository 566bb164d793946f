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

/** Changes to who is in an organisation happen one at a time. */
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

/** Runs under the organisation's lock. The role is read again, since it may have changed while the call waited. */
export function changeOrganisation<T>(db: Db, by: Acting, needed: Role, change: (tx: Tx) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (tx) => {
    await lockOrganisation(tx, by.organisationId);
    const membership = await findMembership(tx, by);
    if (!membership) throw notFound('Organisation');
    requireRole(membership.role, needed);
    return change(tx);
  });
}
