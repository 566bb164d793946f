import type Stripe from 'stripe';
import type { Reversal } from '../../platform/database/billing-tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { askStripe, idOf } from './client.ts';
import { organisationOf } from './payment-state.ts';
import { findPayment, type News } from './payments.ts';
import { ofCharge, ofDispute, ofRefund } from './reversals.ts';

/** The events after which a payment may have arrived, gone back to the payer, or come back to us. */
export const MONEY_EVENTS = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'charge.refunded',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
] satisfies Stripe.Event.Type[];

/** The account may sell other things too, and their sessions aren't worth a read. */
async function mayBeOurs({ db }: Platform, session: Stripe.Checkout.Session): Promise<boolean> {
  return organisationOf(session) !== undefined || (await findPayment(db, session.id)) !== undefined;
}

async function sessionOfIntent(platform: Platform, intentId: string): Promise<string | undefined> {
  const known = await platform.db
    .selectFrom('payments')
    .select('session_id')
    .where('payment_intent_id', '=', intentId)
    .executeTakeFirst();
  if (known) return known.session_id;
  // A refund may be heard of before its payment.
  const { data } = await askStripe(platform, (stripe) => stripe.checkout.sessions.list({ payment_intent: intentId }));
  const session = data.find(({ payment_intent }) => idOf(payment_intent) === intentId);
  return session && (await mayBeOurs(platform, session)) ? session.id : undefined;
}

function reversalOf({ type, data: { object } }: Stripe.Event): Reversal | undefined {
  if (type === 'charge.refunded') return ofCharge(object as Stripe.Charge);
  if (/^(charge\.)?refund\./.test(type)) return ofRefund(object as Stripe.Refund);
  if (!type.startsWith('charge.dispute.')) return undefined;
  const dispute = object as Stripe.Dispute;
  const isReturned = type === 'charge.dispute.funds_reinstated' && dispute.status !== 'lost';
  return { ...ofDispute(dispute), ...(isReturned && { stage: 'undone' }) };
}

/** What an event says of a top-up, if anything. It reads only fields that every version of Stripe's API has. */
export async function newsOf(platform: Platform, event: Stripe.Event): Promise<News | undefined> {
  if (event.type.startsWith('checkout.session.')) {
    const session = event.data.object as Stripe.Checkout.Session;
    const hasFailed = event.type === 'checkout.session.async_payment_failed';
    return (await mayBeOurs(platform, session)) ? { sessionId: session.id, hasFailed } : undefined;
  }
  const reversal = reversalOf(event);
  const intentId = reversal && idOf((event.data.object as Stripe.Charge | Stripe.Refund).payment_intent);
  const sessionId = intentId && (await sessionOfIntent(platform, intentId));
  return reversal && sessionId ? { sessionId, reversals: [reversal] } : undefined;
}
