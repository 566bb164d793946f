import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table scans add column change jsonb`,
  sql`alter table scan_reports add column comparison jsonb`,
  sql`alter table findings add column change_ref text`,
  sql`create index on findings (project_id, change_ref, number)`,
  sql`alter table sightings add column in_change jsonb`,
  sql`alter table finding_events add column actor text, add column reason text`,
];

export async function addScansOfChanges(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
