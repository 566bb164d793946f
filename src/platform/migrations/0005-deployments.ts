import { type Kysely, sql } from 'kysely';

const statements = [
  // Not jsonb, which would reorder a login's fields.
  sql`alter table projects
    add column deployment_instructions json,
    add column sealed_logins text,
    add column deploy_in_scans boolean not null default true,
    add column share_secrets_with_forks boolean not null default false,
    add column has_deployed boolean not null default false`,
  // The next scan of each detects how to start it.
  sql`update projects set status = 'awaiting_deployment_instructions'`,
  sql`create table inspections (
    project_id uuid primary key references projects on delete cascade,
    asked integer not null default 0,
    answered integer not null default 0,
    result jsonb,
    variable_names jsonb,
    failure text
  )`,
  sql`create table env_variables (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    name text not null,
    sealed_value text,
    created_at timestamptz(3) not null default now(),
    updated_at timestamptz(3) not null default now(),
    unique (project_id, name)
  )`,
  sql`create table registry_credentials (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    url text not null,
    username text,
    variable text,
    sealed_token text not null,
    created_at timestamptz(3) not null default now(),
    unique (project_id, url)
  )`,
  sql`create table flags (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    name text not null,
    description text not null default '',
    owner text,
    script text not null default '',
    created_at timestamptz(3) not null default now(),
    unique (project_id, name)
  )`,

  sql`create table deployments (
    id uuid primary key default gen_random_uuid(),
    project_id uuid not null references projects on delete cascade,
    scan_id uuid references scans on delete cascade,
    folder text not null default '',
    status text not null,
    script text not null default '',
    port integer,
    failure jsonb,
    logins jsonb not null default '[]',
    created_at timestamptz(3) not null default now(),
    started_at timestamptz(3),
    finished_at timestamptz(3)
  )`,
  sql`create index on deployments (project_id, created_at, id)`,
  sql`create index on deployments (scan_id)`,
  sql`create table deployment_logs (
    deployment_id uuid not null references deployments on delete cascade,
    log text not null,
    number integer not null,
    text text not null,
    primary key (deployment_id, log, number)
  )`,

  sql`alter table sightings add column proof jsonb`,
  sql`alter table findings add column replay jsonb`,
  sql`alter table scan_reports add column proof jsonb`,
];

export async function createDeploymentTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
