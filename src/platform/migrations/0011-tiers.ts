import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table organisations add column tier text, add column own_limits jsonb`,
  sql`alter table projects
    add column fail_on text,
    add column scan_on_push boolean not null default true,
    add column automatic_budget bigint not null default 0 check (automatic_budget >= 0),
    add column schedule text,
    add column scheduled_through timestamptz(3) not null default now(),
    add column schedule_wakes_at timestamptz(3)`,
  sql`create index on projects (schedule_wakes_at) where schedule_wakes_at is not null`,
];

export async function addTiersAndSchedules(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
