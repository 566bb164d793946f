import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table billing_limits (
    organisation_id uuid primary key references organisations on delete cascade,
    monthly_cap bigint check (monthly_cap >= 0),
    low_balance bigint not null check (low_balance >= 0),
    is_notice_due boolean not null default false
  )`,
  sql`create table billing_customers (
    organisation_id uuid primary key references organisations on delete cascade,
    stripe_id text not null unique,
    name text not null,
    email text not null,
    country text not null,
    postal_code text not null
  )`,
  sql`create table tax_estimates (
    id uuid primary key default gen_random_uuid(),
    organisation_id uuid not null references billing_customers on delete cascade,
    place text not null,
    cents integer not null,
    tax integer,
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on tax_estimates (organisation_id, created_at)`,
  sql`create table payments (
    session_id text primary key,
    organisation_id uuid not null references organisations,
    status text not null,
    payment_intent_id text unique,
    reversals jsonb not null default '[]',
    created_at timestamptz(3) not null default now()
  )`,
  sql`create index on payments (organisation_id)`,

  // Scans and projects are named, not referenced: an entry outlasts both.
  sql`create table ledger_entries (
    id bigint primary key generated always as identity,
    organisation_id uuid not null references organisations,
    kind text not null,
    amount bigint not null,
    balance bigint not null,
    scan_id uuid,
    scan_number integer,
    project_id uuid,
    project_name text,
    session_id text references payments,
    created_at timestamptz(3) not null default clock_timestamp(),
    constraint scan_entries_name_a_scan check ((kind in ('reservation', 'settlement')) = (scan_id is not null)),
    constraint reservations_are_covered check (kind <> 'reservation' or (amount < 0 and balance >= 0)),
    constraint credits_add check (kind not in ('grant', 'top_up', 'settlement') or amount >= 0),
    constraint once_for_each_scan unique (scan_id, kind)
  )`,
  sql`create unique index once_for_each_payment on ledger_entries (session_id) where kind = 'top_up'`,
  sql`create index on ledger_entries (session_id) where session_id is not null`,
  sql`create index on ledger_entries (organisation_id, id)`,
  sql`create index on ledger_entries (organisation_id, created_at) where kind = 'reservation'`,
  sql`insert into ledger_entries (organisation_id, kind, amount, balance)
    select id, 'opening', balance, balance from organisations where balance <> 0`,

  sql`create table open_reservations (
    scan_id uuid primary key,
    organisation_id uuid not null references organisations,
    amount bigint not null
  )`,
  sql`create index on open_reservations (organisation_id)`,

  sql`create function apply_ledger_entry() returns trigger language plpgsql as $$
    begin
      update organisations set balance = balance + new.amount where id = new.organisation_id
        returning balance into new.balance;
      if new.kind = 'reservation' then
        insert into open_reservations values (new.scan_id, new.organisation_id, -new.amount);
      elsif new.kind = 'settlement' then
        delete from open_reservations
          where scan_id = new.scan_id and organisation_id = new.organisation_id and amount >= new.amount;
        if not found then raise 'A settlement needs an open reservation that covers it'; end if;
      end if;
      return new;
    end $$`,
  sql`create trigger apply before insert on ledger_entries for each row execute function apply_ledger_entry()`,
  sql`create function refuse_ledger_edit() returns trigger language plpgsql as $$
    begin raise 'The ledger is append-only'; end $$`,
  sql`create trigger append_only before update or delete or truncate on ledger_entries
    for each statement execute function refuse_ledger_edit()`,
];

export async function createBillingTables(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
