import { recordAction } from '../../accounts/record-action.ts';
import { formatUsd, UNITS_PER_CENT } from '../../contract/money.ts';
import type { PaymentStatus, Reversal } from '../../platform/database/billing-tables.ts';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { append } from '../ledger.ts';
import { askStripe } from './client.ts';
import { type PaymentState, readPayment } from './payment-state.ts';
import { mergeReversals, reversedCents } from './reversals.ts';

/** What Stripe's events add to a read. Only a read shows that a session is paid. */
export interface News {
  sessionId: string;
  hasFailed?: boolean;
  reversals?: Reversal[];
}

/** A payment only ever moves to the right, so a slow reply can't undo a newer one. */
const STATUSES: PaymentStatus[] = ['open', 'processing', 'expired', 'failed', 'paid'];
const KINDS = ['top_up', 'refund', 'dispute'] as const;
type Moves = Record<(typeof KINDS)[number], bigint>;

const paymentRow = (db: Db, sessionId: string) =>
  db.selectFrom('payments').selectAll().where('session_id', '=', sessionId);

export function findPayment(db: Db, sessionId: string) {
  return paymentRow(db, sessionId).executeTakeFirst();
}

/** What the ledger should hold for a paid top-up. Tax was never credited, so its share is never taken back. */
function wantedMoves({ subtotal, total }: PaymentState, reversals: Reversal[]): Moves {
  const { refunded, disputed } = reversedCents(reversals);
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

async function addMissingEntries(tx: Tx, organisationId: string, sessionId: string, wanted: Moves): Promise<void> {
  const moved = await movedBy(tx, sessionId);
  for (const kind of KINDS) {
    const amount = wanted[kind] - moved[kind];
    if (amount === 0n) continue;
    await append(tx, { organisation_id: organisationId, kind, amount, session_id: sessionId });
    const details = { amount: formatUsd(amount, 'exact') };
    await recordAction(tx, { organisationId, userId: null, actor: 'Stripe', action: `billing.${kind}`, details });
  }
}

/** Does nothing if the session is recorded, or if the organisation isn't on this server. */
export async function recordPayment(tx: Tx, organisationId: string, sessionId: string): Promise<void> {
  const row = tx
    .selectFrom('organisations')
    .select((eb) => ['id', eb.val(sessionId).as('session_id'), eb.val('open').as('status')])
    .where('id', '=', organisationId);
  await tx
    .insertInto('payments')
    .columns(['organisation_id', 'session_id', 'status'])
    .expression(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function apply(tx: Tx, { sessionId, hasFailed, reversals: told = [] }: News, state: PaymentState): Promise<void> {
  // A restored backup lacks the sessions that came after it.
  if (state.organisationId) await recordPayment(tx, state.organisationId, sessionId);
  const known = await paymentRow(tx, sessionId).forNoKeyUpdate().executeTakeFirst();
  if (!known) return;

  const heard = [known.status, state.status, hasFailed && 'failed'];
  const status = STATUSES.findLast((each) => heard.includes(each));
  const reversals = mergeReversals([...known.reversals, ...state.reversals, ...told]);
  await tx
    .updateTable('payments')
    .set({ status, payment_intent_id: state.paymentIntentId, reversals: JSON.stringify(reversals) })
    .where('session_id', '=', sessionId)
    .execute();
  if (state.status !== 'paid') return;
  if (!state.isWholeInDollars) throw new Error(`The paid session ${sessionId} isn't for a whole amount in dollars.`);
  await addMissingEntries(tx, known.organisation_id, sessionId, wantedMoves(state, reversals));
}

/**
 * Reads a payment from Stripe, and adds the entries that bring the ledger in line with all that is known of it. So it
 * doesn't matter who asks, how often, or in which order. A session that names none of our organisations is left alone.
 */
export async function syncPayment(platform: Platform, news: News): Promise<void> {
  const state = await askStripe(platform, (stripe) => readPayment(stripe, news.sessionId));
  if (state) await platform.db.transaction().execute((tx) => apply(tx, news, state));
  else if (await findPayment(platform.db, news.sessionId)) {
    throw new RequestError(503, "Stripe can't find this payment. The operator should check STRIPE_SECRET_KEY.");
  }
}
