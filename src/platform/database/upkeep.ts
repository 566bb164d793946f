import { sql } from 'kysely';
import type { Db } from './tables.ts';

/** PGlite has no background processes, so without this its dead rows and its log grow for ever. */
export async function tidyEmbedded(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'
      and relnamespace <> 'information_schema'::regnamespace`.execute(db);
  // One table at a time, so that requests get the only connection in between.
  for (const { name } of rows) await sql`vacuum (analyze) ${sql.raw(name)}`.execute(db);
  await sql`checkpoint`.execute(db);
}
