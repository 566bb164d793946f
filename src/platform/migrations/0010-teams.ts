import { type Kysely, sql } from 'kysely';

const statements = [
  // Nothing recorded activity before, so every existing user's five years start now.
  sql`alter table users add last_active_at timestamptz(3) not null default now()`,
  sql`create index on users (last_active_at)`,
  sql`create table deletion_warnings (
    user_id uuid not null references users on delete cascade,
    sent_at timestamptz(3) not null default now(),
    primary key (user_id, sent_at)
  )`,
  sql`alter table memberships add from_github boolean not null default false`,
  sql`create table invitations (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null references organisations on delete cascade,
    hash text not null unique,
    role text not null,
    email text,
    invited_by uuid not null,
    created_at timestamptz(3) not null default now(),
    expires_at timestamptz(3) not null,
    foreign key (invited_by, organisation_id) references memberships (user_id, organisation_id) on delete cascade
  )`,
  sql`create index on invitations (organisation_id)`,
  sql`create table api_tokens (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null,
    user_id uuid not null,
    hash text not null unique,
    name text not null,
    scopes jsonb not null,
    created_at timestamptz(3) not null default now(),
    expires_at timestamptz(3),
    last_used_at timestamptz(3),
    foreign key (user_id, organisation_id) references memberships (user_id, organisation_id) on delete cascade
  )`,
  sql`create index on api_tokens (organisation_id, user_id)`,
  sql`create table audit_entries (
    id integer primary key generated always as identity,
    organisation_id uuid not null references organisations on delete cascade,
    action text not null,
    user_id uuid references users on delete set null,
    actor text,
    token_name text,
    project_id uuid,
    project_name text,
    repository_id bigint,
    target text,
    target_user_id uuid references users on delete set null,
    details jsonb not null,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on audit_entries (organisation_id, id)`,
  sql`create index on audit_entries (user_id)`,
  sql`create index on audit_entries (target_user_id)`,
  sql`create table notice_channels (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null references organisations on delete cascade,
    kind text not null,
    name text not null,
    events jsonb not null,
    sealed_destination text not null,
    saved_by uuid references users on delete set null,
    last_tried_at timestamptz(3),
    last_failure text,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on notice_channels (organisation_id)`,
];

export async function createTeamTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
