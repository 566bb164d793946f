import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table imported_alerts (
    project_id uuid not null references projects on delete cascade,
    key text not null,
    finding_id uuid not null references findings on delete cascade,
    state text not null,
    cwes jsonb not null,
    primary key (project_id, key)
  )`,
  sql`create index on imported_alerts (finding_id)`,
];

export async function createImportTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
