import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table scans
    add column agents jsonb,
    add column agents_skipped text,
    add column reviewed_code text,
    add column reserved bigint not null default 0,
    add column used bigint not null default 0`,
  sql`alter table scan_reports add column review jsonb`,
  sql`create table scan_agents (
    scan_id uuid not null references scans on delete cascade,
    name text not null,
    number integer not null,
    role text not null,
    task text not null,
    state text not null,
    stopped_by text,
    primary key (scan_id, name),
    unique (scan_id, number)
  )`,
  // Not jsonb, which would reorder what a provider wants back as it sent it.
  sql`create table agent_steps (
    scan_id uuid not null references scans on delete cascade,
    agent text not null,
    number integer not null,
    cost bigint not null,
    step json not null,
    primary key (scan_id, agent, number)
  )`,
];

export async function createAgentTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
