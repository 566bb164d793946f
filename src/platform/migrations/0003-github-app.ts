import { type Kysely, sql } from 'kysely';

// Installations and repositories are keyed by GitHub's own ids, which outlast renames and transfers.
const statements = [
  sql`create table github_app (
    only_row boolean primary key default true check (only_row),
    sealed_credentials text not null,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create table github_installations (
    id bigint primary key,
    account_id bigint not null,
    account_name text not null,
    account_type text not null,
    state text not null,
    organisation_id uuid references organisations on delete set null,
    read_at timestamptz not null,
    grew_at timestamptz
  )`,
  sql`create index on github_installations (account_id)`,
  sql`create index on github_installations (grew_at)`,
  sql`create table github_repositories (
    id bigint primary key,
    installation_id bigint not null references github_installations,
    owner text not null,
    name text not null,
    private boolean not null,
    archived boolean not null,
    default_branch text not null,
    granted boolean not null,
    had_project boolean not null default false,
    project_id uuid unique references projects on delete set null,
    read_at timestamptz not null
  )`,
  sql`create index on github_repositories (installation_id)`,
  sql`alter table projects add github_repository_id bigint references github_repositories`,
  sql`create unique index on projects (github_repository_id, organisation_id)`,
  sql`create table github_deliveries (
    id text primary key,
    event text not null,
    payload text,
    received_at timestamptz(3) not null default now()
  )`,
  sql`create index on github_deliveries (received_at)`,

  sql`create table github_identities (
    user_id uuid primary key references users on delete cascade,
    github_id bigint not null,
    login text not null,
    signs_in boolean not null,
    sealed_tokens text,
    access_read_at timestamptz
  )`,
  sql`create unique index on github_identities (github_id) where signs_in`,
  sql`create table github_access (
    user_id uuid not null references users on delete cascade,
    repository_id bigint not null references github_repositories,
    permission text not null,
    primary key (user_id, repository_id)
  )`,
  sql`create table github_integrations (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null references organisations on delete cascade,
    account_id bigint not null,
    account_name text not null,
    account_type text not null,
    installation_id bigint references github_installations,
    linked_by uuid references users on delete set null,
    created_at timestamptz(3) not null default now(),
    unique (organisation_id, account_id)
  )`,
  sql`create table github_states (
    hash text primary key,
    purpose text not null,
    expires_at timestamptz(3) not null
  )`,
  sql`create index on github_states (expires_at)`,
];

export async function createGitHubTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
