import { sql } from 'kysely';
import type { Db } from './tables.ts';

/** The one clock that all processes share. */
export async function databaseTime(db: Db): Promise<Date> {
  const { time } = await db.selectNoFrom(sql<Date>`clock_timestamp()`.as('time')).executeTakeFirstOrThrow();
  return time;
}
