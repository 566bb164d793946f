import type Stripe from 'stripe';
import type { Platform } from '../../platform/platform.ts';
import { askStripe, idOf } from './client.ts';

/** The events after which money may have gone back to the payer, or come back to us. */
export const REVERSAL_EVENTS = [
  'charge.refunded',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.closed',
  'charge.dispute.funds_withdrawn',
  'charge.dispute.funds_reinstated',
] satisfies Stripe.Event.Type[];

async function sessionOfIntent(platform: Platform, intentId: string): Promise<string | undefined> {
  const known = await platform.db
    .selectFrom('payments')
    .select('session_id')
    .where('payment_intent_id', '=', intentId)
    .executeTakeFirst();
  if (known) return known.session_id;
  // A refund may be heard of before its payment.
  const sessions = await askStripe(platform, (stripe) => stripe.checkout.sessions.list({ payment_intent: intentId }));
  return sessions.data[0]?.id;
}

/** The Checkout session that an event is about. Only ids are read, which every version of Stripe's API has. */
export async function sessionOfEvent(platform: Platform, event: Stripe.Event): Promise<string | undefined> {
  if (event.type.startsWith('checkout.session.')) return (event.data.object as Stripe.Checkout.Session).id;
  if (!/^(refund\.|charge\.(refund|dispute))/.test(event.type)) return undefined;
  const intentId = idOf((event.data.object as Stripe.Charge | Stripe.Refund | Stripe.Dispute).payment_intent);
  return intentId && sessionOfIntent(platform, intentId);
}
