import type { Insertable } from 'kysely';
import { lockOrganisation } from '../accounts/change-organisation.ts';
import { formatUsd } from '../contract/money.ts';
import type { Db, Tables, Tx } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';
import { type Funds, fundsOf, isLow, spentThisMonth } from './funds.ts';

/** The most that the API's 18 digits can show. */
const LARGEST_BALANCE = 10n ** 18n - 1n;

const usd = (units: bigint) => formatUsd(units, 'exact');
const clamp = (value: bigint, most: bigint) => (value < 0n ? 0n : value > most ? most : value);

/** Until `tx` ends, nobody else moves this organisation's money. Lock a project or a scan first, if at all. */
export async function lockFunds(tx: Tx, organisationId: string): Promise<Funds> {
  await lockOrganisation(tx, organisationId);
  // A statement of its own, so that it sees what the lock's last holder wrote.
  return fundsOf(tx, organisationId);
}

/** Adds an entry, which moves the balance, and returns the funds after it. */
export async function append(tx: Tx, entry: Insertable<Tables['ledger_entries']>): Promise<Funds> {
  const { organisation_id } = entry;
  const before = await lockFunds(tx, organisation_id);
  await tx.insertInto('ledger_entries').values(entry).execute();
  const after = await fundsOf(tx, organisation_id);
  if (isLow(before) !== isLow(after)) {
    const notice = { is_notice_due: isLow(after) };
    await tx
      .insertInto('billing_limits')
      .values({ organisation_id, low_balance: after.lowBalance, ...notice })
      .onConflict((conflict) => conflict.column('organisation_id').doUpdateSet(notice))
      .execute();
  }
  return after;
}

interface Shortfall {
  cause: 'no_balance' | 'monthly_cap';
  reason: string;
}

/** Why `amount` can't be reserved. The answer stays true until `tx` ends. */
export async function findShortfall(tx: Tx, organisationId: string, amount: bigint): Promise<Shortfall | undefined> {
  const { balance, monthlyCap } = await lockFunds(tx, organisationId);
  if (amount > balance) {
    const reason = `the balance is ${usd(balance)}: ${usd(amount - balance)} is missing. Add credit`;
    return { cause: 'no_balance', reason };
  }
  if (monthlyCap === null) return undefined;
  const left = monthlyCap - (await spentThisMonth(tx, organisationId));
  if (amount <= left) return undefined;
  const cap = `the monthly cap of ${usd(monthlyCap)} leaves ${usd(clamp(left, monthlyCap))}`;
  return { cause: 'monthly_cap', reason: `${cap}: ${usd(amount - left)} is missing. Raise the cap` };
}

/** Holds a scan's ceiling, in the transaction that inserted the scan, or throws a 402. Zero needs no entry. */
export async function reserve(
  tx: Tx,
  { organisationId, scanId, amount }: { organisationId: string; scanId: string; amount: bigint },
): Promise<void> {
  if (amount === 0n) return;
  const short = await findShortfall(tx, organisationId, amount);
  if (short)
    throw new RequestError(402, `This scan can cost up to ${usd(amount)}, and ${short.reason}, or scan for less.`);
  const scan = await tx
    .selectFrom('scans')
    .innerJoin('projects', 'projects.id', 'project_id')
    .select(['scans.id as scan_id', 'number as scan_number', 'project_id', 'projects.name as project_name'])
    .where('scans.id', '=', scanId)
    .where('organisation_id', '=', organisationId)
    .executeTakeFirstOrThrow();
  await append(tx, { organisation_id: organisationId, kind: 'reservation', amount: -amount, ...scan });
}

function openReservation(db: Db, scanId: string) {
  return db
    .selectFrom('open_reservations as open')
    .innerJoin('ledger_entries as entry', 'entry.scan_id', 'open.scan_id')
    .select(['open.organisation_id', 'open.scan_id', 'open.amount', 'scan_number', 'project_id', 'project_name'])
    .where('open.scan_id', '=', scanId)
    .executeTakeFirst();
}

/**
 * Charges `spent`, at most the reservation, and returns the rest to the balance. The scan's row may be gone.
 * Gives the amount charged, or undefined if the scan reserved nothing or was settled before.
 */
export async function settle(tx: Tx, scanId: string, spent: bigint): Promise<bigint | undefined> {
  const held = await openReservation(tx, scanId);
  if (!held) return undefined;
  await lockFunds(tx, held.organisation_id);
  if (!(await openReservation(tx, scanId))) return undefined;
  const charged = clamp(spent, held.amount);
  await append(tx, { ...held, kind: 'settlement', amount: held.amount - charged });
  return charged;
}

/** Credit that nobody paid for. Gives the new balance. */
export async function grant(tx: Tx, organisationId: string, amount: bigint): Promise<bigint> {
  const { balance, reserved } = await lockFunds(tx, organisationId);
  if (balance + reserved + amount > LARGEST_BALANCE) {
    throw new RequestError(400, `amount: would take the balance past its limit of ${usd(LARGEST_BALANCE)}.`);
  }
  return (await append(tx, { organisation_id: organisationId, kind: 'grant', amount })).balance;
}
