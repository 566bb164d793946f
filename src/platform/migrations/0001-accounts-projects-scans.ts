import { type Kysely, sql } from 'kysely';

// States and kinds are plain text, not enums, so that a later release adds a value without rewriting a table.
const statements = [
  sql`create table users (
    id uuid primary key default gen_random_uuid(),
    name text not null,
    email text,
    auth_provider text not null,
    permissions integer not null default 0,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create table organisations (
    id uuid primary key default gen_random_uuid(),
    name text not null,
    balance bigint not null default 0,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create table memberships (
    user_id uuid not null references users on delete cascade,
    organisation_id uuid not null references organisations on delete cascade,
    role text not null,
    created_at timestamptz(3) not null default now(),
    primary key (user_id, organisation_id)
  )`,
  sql`create index on memberships (organisation_id)`,
  sql`create table tokens (
    hash text primary key,
    user_id uuid not null references users on delete cascade,
    kind text not null,
    created_at timestamptz(3) not null default now(),
    expires_at timestamptz(3) not null
  )`,
  sql`create index on tokens (user_id)`,
  sql`create index on tokens (expires_at)`,

  // No cascade from organisations: a project's files must be removed with it.
  sql`create table projects (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null references organisations,
    name text not null,
    code_provider text not null,
    status text not null,
    repository_url text,
    branch text,
    zip_key text,
    zip_name text,
    indexer_chunks_count integer,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on projects (organisation_id, created_at, id)`,

  sql`create table scans (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    number integer not null,
    kind text not null,
    request jsonb not null,
    started_by uuid references users on delete set null,
    status text not null,
    attempt integer not null default 0,
    interruptions integer not null default 0,
    progress jsonb,
    fail_reason text,
    fail_message text,
    git_branch text,
    git_commit text,
    complete boolean not null default false,
    coverage jsonb,
    finding_counts jsonb not null default '{}',
    created_at timestamptz(3) not null default now(),
    started_at timestamptz(3),
    finished_at timestamptz(3),
    unique (project_id, number)
  )`,
  sql`create index on scans (started_by)`,
  sql`create table scan_reports (
    scan_id uuid primary key references scans on delete cascade,
    version text not null,
    files_read jsonb not null,
    skipped jsonb not null
  )`,

  sql`create table findings (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    number integer not null,
    state text not null,
    severity_order smallint not null,
    ignore_reason text,
    last_scan_id uuid not null references scans deferrable initially deferred,
    created_at timestamptz(3) not null default now(),
    unique (project_id, number)
  )`,
  sql`create index on findings (project_id, severity_order, number)`,
  sql`create index on findings (project_id, state, severity_order, number)`,
  sql`create index on findings (last_scan_id)`,
  sql`create table sightings (
    scan_id uuid not null references scans on delete cascade,
    finding_id uuid not null references findings on delete cascade,
    position integer not null,
    is_new boolean not null,
    details jsonb not null,
    primary key (finding_id, scan_id),
    unique (scan_id, position)
  )`,
  sql`create table finding_events (
    id bigint primary key generated always as identity,
    finding_id uuid not null references findings on delete cascade,
    scan_id uuid references scans on delete set null,
    state text not null,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on finding_events (finding_id)`,
  sql`create index on finding_events (scan_id)`,
];

export async function createFirstTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
