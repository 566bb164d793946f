import type { Selectable } from 'kysely';
import type Stripe from 'stripe';
import type { Tables } from '../../platform/database/tables.ts';
import { idOf } from './client.ts';

/** A payment as Stripe has it now. Amounts are in cents, and all but `subtotal` include tax. */
export interface PaymentState {
  status: Selectable<Tables['payments']>['status'];
  paymentIntentId: string | undefined;
  subtotal: number;
  total: number;
  refunded: number;
  disputed: number;
}

function statusOf(session: Stripe.Checkout.Session, intent?: Stripe.PaymentIntent): PaymentState['status'] {
  if (session.payment_status === 'paid') return 'paid';
  if (session.status === 'expired') return 'expired';
  if (session.status !== 'complete') return 'open';
  return intent?.status === 'requires_payment_method' || intent?.status === 'canceled' ? 'failed' : 'processing';
}

/** A bank's inquiry, whose statuses start with `warning_`, moves no money. */
function holdsFunds({ status, balance_transactions }: Stripe.Dispute): boolean {
  if (status === 'prevented') return balance_transactions.some(({ amount }) => amount < 0);
  return status !== 'won' && !status.startsWith('warning_');
}

function isPaidOut({ status }: Stripe.Refund): boolean {
  return status !== 'failed' && status !== 'canceled';
}

async function sumOf<T extends { amount: number }>(list: AsyncIterable<T>, counts: (item: T) => boolean) {
  let sum = 0;
  for await (const item of list) if (counts(item)) sum += item.amount;
  return sum;
}

function expanded<T extends object>(related: string | T | null | undefined): T | undefined {
  return related && typeof related === 'object' ? related : undefined;
}

export async function readPayment(stripe: Stripe, sessionId: string): Promise<PaymentState> {
  const session = await stripe.checkout.sessions.retrieve(sessionId, { expand: ['payment_intent.latest_charge'] });
  const intent = expanded(session.payment_intent);
  const charge = expanded(intent?.latest_charge);
  const status = statusOf(session, intent);
  const subtotal = session.amount_subtotal ?? 0;
  const total = session.amount_total ?? 0;
  if (status === 'paid' && (session.currency !== 'usd' || subtotal <= 0 || total < subtotal)) {
    throw new Error(`The paid session ${sessionId} isn't for the whole of an amount in dollars.`);
  }

  const ofCharge = { charge: charge?.id, limit: 100 };
  const refunded = charge?.amount_refunded ? await sumOf(stripe.refunds.list(ofCharge), isPaidOut) : 0;
  const disputed = charge?.disputed ? await sumOf(stripe.disputes.list(ofCharge), holdsFunds) : 0;
  return { status, paymentIntentId: idOf(session.payment_intent), subtotal, total, refunded, disputed };
}
