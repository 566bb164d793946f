import { sql } from 'kysely';
import { userPermissions } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { createOrganisation } from './organisations.ts';

/** The operator's user id. The first call creates them, with an organisation that they own. */
export function ensureOperator(db: Db): Promise<string> {
  return db.transaction().execute(async (tx) => {
    // Several processes may start on an empty database together.
    await sql`select pg_advisory_xact_lock(hashtext('proofline.operator'))`.execute(tx);
    const existing = await tx
      .selectFrom('users')
      .select('id')
      .where(sql<boolean>`permissions & ${userPermissions.operator} <> 0`)
      .orderBy('created_at')
      .limit(1)
      .executeTakeFirst();
    if (existing) return existing.id;

    const permissions = userPermissions.operator | userPermissions.waitlist_allowed;
    const user = await tx
      .insertInto('users')
      .values({ name: 'Operator', auth_provider: 'login_link', permissions })
      .returning('id')
      .executeTakeFirstOrThrow();
    const organisationId = await createOrganisation(tx, 'My organisation');
    await tx
      .insertInto('memberships')
      .values({ user_id: user.id, organisation_id: organisationId, role: 'owner' })
      .execute();
    return user.id;
  });
}
