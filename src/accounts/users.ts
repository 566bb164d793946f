import { sql } from 'kysely';
import { type PrivateUser, userPermissions } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, RequestError } from '../platform/request-error.ts';

function isSelf(callerId: string, wanted: string): boolean {
  return wanted === '@me' || wanted === callerId;
}

export async function getPrivateUser(db: Db, callerId: string, wanted: string): Promise<PrivateUser> {
  if (!isSelf(callerId, wanted)) throw notFound('User');
  return db
    .selectFrom('users')
    .select(['id', 'name', 'email', 'auth_provider', 'permissions'])
    .where('id', '=', callerId)
    .executeTakeFirstOrThrow();
}

/** A user is visible to those who share an organisation with them. */
export async function getUser(db: Db, callerId: string, wanted: string): Promise<{ id: string; name: string }> {
  if (isSelf(callerId, wanted)) {
    const { id, name } = await getPrivateUser(db, callerId, wanted);
    return { id, name };
  }
  return db
    .selectFrom('users')
    .innerJoin('memberships as theirs', 'theirs.user_id', 'users.id')
    .innerJoin('memberships as ours', 'ours.organisation_id', 'theirs.organisation_id')
    .select(['users.id', 'users.name'])
    .where('users.id', '=', wanted)
    .where('ours.user_id', '=', callerId)
    .limit(1)
    .executeTakeFirstOrThrow(() => notFound('User'));
}

export async function hasPermission(db: Db, userId: string, name: keyof typeof userPermissions): Promise<boolean> {
  const user = await db.selectFrom('users').select('permissions').where('id', '=', userId).executeTakeFirst();
  return ((user?.permissions ?? 0) & userPermissions[name]) !== 0;
}

export async function requireBetaAccess({ db, settings }: Platform, userId: string): Promise<void> {
  if (settings.BETA_GATE && !(await hasPermission(db, userId, 'waitlist_allowed'))) {
    throw new RequestError(403, "This server is in a closed beta, and your account hasn't been let in yet.");
  }
}

/** Writes at most once a day for each user. */
export async function noteActivity(db: Db, userId: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ last_active_at: sql`now()` })
    .where('id', '=', userId)
    .where('last_active_at', '<', sql<Date>`now() - interval '1 day'`)
    .execute();
}
