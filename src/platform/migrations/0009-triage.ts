import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table findings
    add column dismissal_kind text,
    add column dismissed_until timestamptz(3),
    add column assignee_id uuid references users on delete set null,
    add column from_rule_change boolean not null default false,
    add column code_owners jsonb not null default '[]',
    add column listed_rule text not null default '',
    add column listed_title text not null default '',
    add column listed_file text collate "C" not null default '',
    add column listed_evidence text not null default '',
    add column search_text text not null default ''`,
  sql`create index on findings (project_id, created_at, number) where change_ref is null`,
  sql`create index on findings (project_id, listed_file, number) where change_ref is null`,
  sql`create index on findings (project_id, listed_rule, severity_order, number) where change_ref is null`,
  sql`create index on findings (assignee_id, severity_order, number) where assignee_id is not null`,
  sql`create index on findings (dismissed_until) where dismissed_until is not null`,
  sql`update findings set
      listed_rule = details->>'rule',
      listed_title = details->>'title',
      listed_file = left(details->>'file', 500),
      listed_evidence = details->>'evidence',
      search_text = lower(concat_ws(' ', details->>'title', concat(details->>'file', ':', details->>'line'),
        details->'entry'->>'method', details->'entry'->>'path', details->>'scope', details->>'rule',
        concat('cwe-', details->>'cwe')))
    from sightings where finding_id = findings.id and scan_id = last_scan_id`,

  sql`alter table finding_events
    add column kind text,
    add column user_id uuid references users on delete set null,
    add column expires_at timestamptz(3),
    add column is_from_branch boolean not null default false`,
  sql`create index on finding_events (user_id) where user_id is not null`,
  sql`create table finding_assignments (
    id bigint primary key generated always as identity,
    finding_id uuid not null references findings on delete cascade,
    user_id uuid references users on delete set null,
    assignee_id uuid references users on delete set null,
    is_removal boolean not null,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on finding_assignments (finding_id)`,
  sql`create index on finding_assignments (user_id)`,
  sql`create index on finding_assignments (assignee_id)`,

  sql`alter table sightings add column by_rule_change boolean not null default false`,
  sql`create table project_surveys (
    project_id uuid primary key references projects on delete cascade,
    scan_number integer not null,
    engine_version text not null,
    config_hash text not null,
    file_hashes jsonb not null
  )`,
  sql`create table announced_scans (scan_id uuid primary key references scans on delete cascade)`,
  sql`insert into announced_scans select id from scans where finished_at is not null`,
];

export async function addTriage(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
