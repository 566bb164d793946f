import { sql } from 'kysely';
import type { Db } from '../platform/database/tables.ts';
import { notFound } from '../platform/request-error.ts';

const DEFAULT_LOW_BALANCE = 500_000n;

/** All in 1/100000 USD. */
export interface Funds {
  balance: bigint;
  /** Held by running scans, and so already out of the balance. */
  reserved: bigint;
  monthlyCap: bigint | null;
  lowBalance: bigint;
}

export async function fundsOf(db: Db, organisationId: string): Promise<Funds> {
  const reserved = sql<bigint>`(
    select coalesce(sum(amount), 0)::bigint from open_reservations where organisation_id = ${organisationId}
  )`;
  const { low_balance, ...funds } = await db
    .selectFrom('organisations')
    .leftJoin('billing_limits', 'organisation_id', 'id')
    .select(['balance', reserved.as('reserved'), 'monthly_cap as monthlyCap', 'low_balance'])
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow(() => notFound('Organisation'));
  return { ...funds, lowBalance: low_balance ?? DEFAULT_LOW_BALANCE };
}

/** Reserved money counts as still there, since a scan usually returns most of it. */
export function isLow({ balance, reserved, lowBalance }: Funds): boolean {
  return balance + reserved < lowBalance;
}

/** The cost of the scans that started in this calendar month, in UTC. A running scan counts for its whole reservation. */
export async function spentThisMonth(db: Db, organisationId: string): Promise<bigint> {
  const { spent } = await db
    .selectFrom('ledger_entries as held')
    .leftJoin('ledger_entries as returned', (join) =>
      join.onRef('returned.scan_id', '=', 'held.scan_id').on('returned.kind', '=', 'settlement'),
    )
    .select(sql<bigint>`coalesce(sum(-held.amount - coalesce(returned.amount, 0)), 0)::bigint`.as('spent'))
    .where('held.organisation_id', '=', organisationId)
    .where('held.kind', '=', 'reservation')
    .where('held.created_at', '>=', sql<Date>`date_trunc('month', clock_timestamp(), 'UTC')`)
    .executeTakeFirstOrThrow();
  return spent;
}
