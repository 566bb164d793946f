import type Stripe from 'stripe';
import { idSchema } from '../../contract/call.ts';
import type { PaymentStatus, Reversal } from '../../platform/database/billing-tables.ts';
import { idOf, isNotFound } from './client.ts';
import { ofCharge, ofDispute, ofRefund } from './reversals.ts';

/** A payment as Stripe has it now. Amounts are in cents. */
export interface PaymentState {
  organisationId: string | undefined;
  status: PaymentStatus;
  paymentIntentId: string | undefined;
  /** False for another currency or a discount, neither of which a top-up has. */
  isWholeInDollars: boolean;
  subtotal: number;
  /** With tax. */
  total: number;
  reversals: Reversal[];
}

/** Only a holder of the secret key can set metadata. Any payer can set `client_reference_id`, in a payment link. */
export function organisationOf({ metadata }: Stripe.Checkout.Session): string | undefined {
  return idSchema.safeParse(metadata?.organisation_id).data;
}

function statusOf(session: Stripe.Checkout.Session, intent?: Stripe.PaymentIntent): PaymentStatus {
  if (session.payment_status === 'paid') return 'paid';
  if (session.status === 'expired') return 'expired';
  if (session.status !== 'complete') return 'open';
  return intent?.status === 'requires_payment_method' || intent?.status === 'canceled' ? 'failed' : 'processing';
}

/** A proxy may not serve these lists. Events then say the same. */
async function listed<T>(list: Stripe.ApiListPromise<T>): Promise<T[]> {
  try {
    return await list.autoPagingToArray({ limit: 10_000 });
  } catch (error) {
    if (isNotFound(error)) return [];
    throw error;
  }
}

async function readReversals(stripe: Stripe, charge: Stripe.Charge): Promise<Reversal[]> {
  const query = { charge: charge.id, limit: 100 };
  const refunds = charge.amount_refunded ? await listed(stripe.refunds.list(query)) : [];
  const disputes = charge.disputed ? await listed(stripe.disputes.list(query)) : [];
  const isOwn = (each: Stripe.Refund | Stripe.Dispute) => idOf(each.charge) === charge.id;
  return [ofCharge(charge), ...refunds.filter(isOwn).map(ofRefund), ...disputes.filter(isOwn).map(ofDispute)];
}

function expanded<T extends object>(related: string | T | null | undefined): T | undefined {
  return related && typeof related === 'object' ? related : undefined;
}

/** Undefined if Stripe has no such session. */
export async function readPayment(stripe: Stripe, sessionId: string): Promise<PaymentState | undefined> {
  const session = await stripe.checkout.sessions
    .retrieve(sessionId, { expand: ['payment_intent.latest_charge'] })
    .catch((error) => {
      if (!isNotFound(error)) throw error;
    });
  if (!session) return undefined;
  const intent = expanded(session.payment_intent);
  const charge = expanded(intent?.latest_charge);
  const subtotal = session.amount_subtotal ?? 0;
  const total = session.amount_total ?? 0;
  return {
    organisationId: organisationOf(session),
    status: statusOf(session, intent),
    paymentIntentId: idOf(session.payment_intent),
    isWholeInDollars: session.currency === 'usd' && subtotal > 0 && total >= subtotal,
    subtotal,
    total,
    reversals: charge ? await readReversals(stripe, charge) : [],
  };
}
