import { sql } from 'kysely';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';
import type { Action } from './record-action.ts';

const MOST_IN_A_DAY = 100;

/** For actions that send to an address of the user's choice, so that the server can't be used to flood one. */
export async function refuseFlood(db: Db, userId: string, action: Action['action'], things: string): Promise<void> {
  const excess = await db
    .selectFrom('audit_entries')
    .select('id')
    .where('user_id', '=', userId)
    .where('action', '=', action)
    .where('created_at', '>', sql<Date>`now() - interval '1 day'`)
    .offset(MOST_IN_A_DAY - 1)
    .limit(1)
    .executeTakeFirst();
  if (excess) throw new RequestError(429, `You can send ${MOST_IN_A_DAY} ${things} in a day. Try again tomorrow.`);
}
