import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';

const WINDOW_MINUTES = 15;

export async function forgetEndedAttempts(db: Db): Promise<void> {
  await db.deleteFrom('attempts').where('ends_at', '<=', sql<Date>`now()`).execute();
}

/** Counts one more try at something, across processes. The count starts again `minutes` after its first try. */
export async function countAttempt(db: Db, subject: string, minutes: number): Promise<number> {
  await forgetEndedAttempts(db);
  const key = createHash('sha256').update(subject).digest('hex');
  const { count } = await db
    .insertInto('attempts')
    .values({ key, count: 1, ends_at: sql`now() + make_interval(mins => ${minutes})` })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ count: sql`attempts.count + 1` }))
    .returning('count')
    .executeTakeFirstOrThrow();
  return count;
}

export async function limitAttempts(db: Db, subject: string, most: number): Promise<void> {
  if ((await countAttempt(db, subject, WINDOW_MINUTES)) <= most) return;
  throw new RequestError(429, `Too many attempts. Try again in ${WINDOW_MINUTES} minutes.`);
}
