import type { Db } from '../platform/database/tables.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { type Acting, lockOrganisation } from './change-organisation.ts';
import { recordAction } from './record-action.ts';

/** The operator's way out for an organisation that has no owner. It opens no other to them. */
export function appointOwner(db: Db, operator: Acting, userId: string): Promise<void> {
  const { organisationId } = operator;
  return db.transaction().execute(async (tx) => {
    const organisation = tx.selectFrom('organisations').select('id').where('id', '=', organisationId);
    await organisation.executeTakeFirstOrThrow(() => notFound('Organisation'));
    await lockOrganisation(tx, organisationId);
    const owners = tx.selectFrom('memberships').select('user_id').where('role', '=', 'owner');
    if (await owners.where('organisation_id', '=', organisationId).executeTakeFirst()) {
      throw new RequestError(409, 'This organisation has an owner, who can invite others.');
    }
    const user = tx.selectFrom('users').select('id').where('id', '=', userId);
    await user.executeTakeFirstOrThrow(() => notFound('User'));

    await tx
      .insertInto('memberships')
      .values({ user_id: userId, organisation_id: organisationId, role: 'owner' })
      .onConflict((conflict) => conflict.columns(['user_id', 'organisation_id']).doUpdateSet({ role: 'owner' }))
      .execute();
    await recordAction(tx, { ...operator, action: 'member.appoint_owner', targetUserId: userId });
  });
}
