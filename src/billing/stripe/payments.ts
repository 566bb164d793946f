import { recordAction } from '../../accounts/record-action.ts';
import { formatUsd, UNITS_PER_CENT } from '../../contract/money.ts';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { append } from '../ledger.ts';
import { askStripe } from './client.ts';
import { type PaymentState, readPayment } from './payment-state.ts';

const KINDS = ['top_up', 'refund', 'dispute'] as const;
type Moves = Record<(typeof KINDS)[number], bigint>;

/** What the ledger should hold for a paid top-up. Tax was never credited, so its share is never taken back. */
function wantedMoves({ subtotal, total, refunded, disputed }: PaymentState): Moves {
  const credit = BigInt(subtotal) * UNITS_PER_CENT;
  // From running totals, so that rounding can't add up, and never more than was credited.
  const shareOf = (cents: number) => (credit * BigInt(Math.min(cents, total))) / BigInt(total);
  return { top_up: credit, refund: -shareOf(refunded), dispute: shareOf(refunded) - shareOf(refunded + disputed) };
}

export async function movedBy(db: Db, sessionId: string): Promise<Moves> {
  const entries = await db
    .selectFrom('ledger_entries')
    .select(['kind', 'amount'])
    .where('session_id', '=', sessionId)
    .execute();
  const sum = (wanted: keyof Moves) =>
    entries.reduce((total, { kind, amount }) => (kind === wanted ? total + amount : total), 0n);
  return { top_up: sum('top_up'), refund: sum('refund'), dispute: sum('dispute') };
}

async function applyState(tx: Tx, sessionId: string, read: number, state: PaymentState): Promise<void> {
  const isPaid = state.status === 'paid';
  const payment = await tx
    .updateTable('payments')
    .set({ status: state.status, payment_intent_id: state.paymentIntentId, applied_read: read })
    .where('session_id', '=', sessionId)
    // A read that started later wins, but one that saw the money always beats one that didn't.
    .where((eb) => {
      const isUnpaid = eb('status', '<>', 'paid');
      const isNewer = eb('applied_read', '<', read);
      return isPaid ? isUnpaid.or(isNewer) : isUnpaid.and(isNewer);
    })
    .returning('organisation_id')
    .executeTakeFirst();
  if (!payment || !isPaid) return;

  const { organisation_id } = payment;
  const wanted = wantedMoves(state);
  const moved = await movedBy(tx, sessionId);
  for (const kind of KINDS) {
    const amount = wanted[kind] - moved[kind];
    if (amount === 0n) continue;
    await append(tx, { organisation_id, kind, amount, session_id: sessionId });
    await recordAction(tx, {
      organisationId: organisation_id,
      userId: null,
      actor: 'Stripe',
      action: `billing.${kind}`,
      details: { amount: formatUsd(amount, 'exact') },
    });
  }
}

/**
 * Reads a payment from Stripe, and adds the entries that bring the ledger in line with it. So it doesn't matter who
 * asks, how often, or in which order. A session that this server didn't start is left alone.
 */
export async function syncPayment(platform: Platform, sessionId: string): Promise<void> {
  const { db } = platform;
  const payment = await db
    .updateTable('payments')
    .set((eb) => ({ reads: eb('reads', '+', 1) }))
    .where('session_id', '=', sessionId)
    .returning('reads')
    .executeTakeFirst();
  if (!payment) return;
  const state = await askStripe(platform, (stripe) => readPayment(stripe, sessionId));
  await db.transaction().execute((tx) => applyState(tx, sessionId, payment.reads, state));
}
