import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table waitlist_registrations (
    id uuid primary key default gen_random_uuid(),
    first_name text not null,
    last_name text not null,
    email text not null,
    company text,
    mailed_at timestamptz(3),
    created_at timestamptz(3) not null default now()
  )`,
  sql`create unique index on waitlist_registrations (lower(email))`,
  sql`create index on waitlist_registrations (created_at, id)`,
  sql`create table contact_messages (
    id uuid primary key default gen_random_uuid(),
    first_name text not null,
    last_name text not null,
    email text not null,
    company text,
    body text not null,
    mailed_at timestamptz(3),
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on contact_messages (created_at, id)`,
  sql`create table login_codes (
    id uuid primary key default gen_random_uuid(),
    hash text not null unique,
    note text,
    registration_id uuid references waitlist_registrations on delete set null,
    used_by uuid references users on delete set null,
    used_at timestamptz(3),
    revoked_at timestamptz(3),
    mailed_at timestamptz(3),
    expires_at timestamptz(3) not null,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on login_codes (registration_id)`,
  sql`create table attempts (
    key text primary key,
    count integer not null,
    ends_at timestamptz(3) not null
  )`,
  sql`create index on attempts (ends_at)`,
];

export async function createWaitlistTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
