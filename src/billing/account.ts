import type { Acting } from '../accounts/change-organisation.ts';
import { recordAction } from '../accounts/record-action.ts';
import type { BillingLimits, BillingSummary } from '../contract/index.ts';
import { formatUsd } from '../contract/money.ts';
import type { Db } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { fundsOf, isLow, spentThisMonth } from './funds.ts';
import { grant, lockFunds } from './ledger.ts';

export async function getSummary({ db, settings }: Platform, organisationId: string): Promise<BillingSummary> {
  const funds = await fundsOf(db, organisationId);
  const everHadCredit = await db
    .selectFrom('ledger_entries')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .limit(1)
    .executeTakeFirst();
  const processing = await db
    .selectFrom('payments')
    .select('session_id')
    .where('organisation_id', '=', organisationId)
    .where('status', '=', 'processing')
    .execute();
  return {
    balance: String(funds.balance),
    reserved: String(funds.reserved),
    spent_this_month: String(await spentThisMonth(db, organisationId)),
    monthly_cap: funds.monthlyCap?.toString() ?? null,
    low_balance: String(funds.lowBalance),
    is_low: everHadCredit !== undefined && isLow(funds),
    processing_payments: processing.length,
    payments_enabled: settings.STRIPE_SECRET_KEY !== undefined,
  };
}

/** A lower cap stops no scan that is running. */
export function setLimits(db: Db, by: Acting, changes: Partial<BillingLimits>): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { monthlyCap, lowBalance } = await lockFunds(tx, by.organisationId);
    const { monthly_cap: cap = monthlyCap, low_balance: low = lowBalance } = changes;
    const limits = { monthly_cap: cap === null ? null : BigInt(cap), low_balance: BigInt(low) };
    if (limits.monthly_cap === monthlyCap && limits.low_balance === lowBalance) return;
    await tx
      .insertInto('billing_limits')
      .values({ organisation_id: by.organisationId, ...limits })
      .onConflict((conflict) => conflict.column('organisation_id').doUpdateSet(limits))
      .execute();
    const details = {
      monthly_cap: cap === null ? null : formatUsd(cap, 'exact'),
      low_balance: formatUsd(low, 'exact'),
    };
    await recordAction(tx, { ...by, action: 'billing.set_limits', details });
  });
}

/** Gives the new balance. */
export function grantCredit(db: Db, by: Acting, amount: bigint): Promise<bigint> {
  return db.transaction().execute(async (tx) => {
    const balance = await grant(tx, by.organisationId, amount);
    await recordAction(tx, { ...by, action: 'billing.grant', details: { amount: formatUsd(amount, 'exact') } });
    return balance;
  });
}
