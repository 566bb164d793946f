import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table github_changes (
    project_id uuid not null references projects on delete cascade,
    ref text not null,
    repository_id bigint not null,
    pull_request integer,
    state text not null,
    origin text not null,
    author_id bigint,
    head_branch text not null,
    head_commit text not null,
    base_branch text not null,
    base_commit text not null,
    read_at timestamptz(3) not null,
    scan_id uuid references scans on delete set null,
    approved_ignores jsonb not null default '[]',
    summary_id bigint,
    summary_hash text,
    primary key (project_id, ref),
    unique (project_id, pull_request)
  )`,
  sql`create index on github_changes (project_id, head_commit)`,
  sql`create index on github_changes (scan_id)`,
  sql`create table github_checks (
    id uuid primary key default gen_random_uuid(),
    repository_id bigint not null,
    head_commit text not null,
    requests integer not null default 1,
    requests_met integer not null default 0,
    requested_at timestamptz(3) not null default now(),
    external_id uuid not null default gen_random_uuid(),
    run_id bigint,
    scans text,
    posted_hash text,
    is_completed boolean not null default false,
    is_annotated boolean not null default false,
    is_unsure boolean not null default false,
    unique (repository_id, head_commit)
  )`,
  sql`create index on github_checks (repository_id) where requests > requests_met`,
  sql`create index on github_checks (requested_at)`,
  sql`create index on github_checks (id) where not is_completed`,
  sql`create table github_threads (
    finding_id uuid primary key references findings on delete cascade,
    comment_id bigint not null unique
  )`,
  sql`create table github_replies (
    project_id uuid not null references projects on delete cascade,
    topic text not null,
    pull_request integer not null,
    thread_id bigint,
    text text not null,
    is_sent boolean not null default false,
    created_at timestamptz(3) not null default now(),
    primary key (project_id, topic)
  )`,
  sql`create table github_posting_leases (
    repository_id bigint primary key,
    holder uuid not null,
    ends_at timestamptz(3) not null
  )`,
  sql`create table check_settings (
    project_id uuid primary key references projects on delete cascade,
    report_only boolean not null,
    second_approver boolean not null
  )`,
  sql`create table check_decisions (
    id integer primary key generated always as identity,
    project_id uuid not null references projects on delete cascade,
    kind text not null,
    head_commit text,
    pull_request integer,
    finding_id uuid references findings on delete set null,
    user_id uuid references users on delete set null,
    actor text not null,
    reason text,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on check_decisions (project_id, head_commit)`,
  sql`create index on check_decisions (finding_id)`,
  sql`create index on scans (created_at) where finished_at is null`,
];

export async function createCheckTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
