import type { Acting } from '../../accounts/change-organisation.ts';
import { recordAction } from '../../accounts/record-action.ts';
import { formatCents } from '../../contract/money.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound, RequestError } from '../../platform/request-error.ts';
import { askStripe } from './client.ts';
import { requireCustomer } from './customer.ts';
import { findPayment, movedBy, recordPayment, syncPayment } from './payments.ts';

/** Gives the address of Stripe's payment page, from which the browser comes back to `publicUrl`. */
export async function startTopUp(platform: Platform, by: Acting, cents: number, publicUrl: string): Promise<string> {
  const { stripe_id } = await requireCustomer(platform, by.organisationId);
  const billingPage = `${publicUrl}/organisations/${by.organisationId}/billing`;
  const metadata = { organisation_id: by.organisationId };
  const product_data = { name: 'Proofline credit' };
  const { id, url } = await askStripe(platform, (stripe) =>
    stripe.checkout.sessions.create({
      mode: 'payment',
      customer: stripe_id,
      client_reference_id: by.organisationId,
      metadata,
      line_items: [
        { quantity: 1, price_data: { currency: 'usd', unit_amount: cents, tax_behavior: 'exclusive', product_data } },
      ],
      automatic_tax: { enabled: true },
      // Refunds are prorated against the total, so both must be in dollars.
      adaptive_pricing: { enabled: false },
      invoice_creation: { enabled: true },
      payment_intent_data: { metadata },
      success_url: `${billingPage}/success?session_id={CHECKOUT_SESSION_ID}`,
      cancel_url: billingPage,
    }),
  );
  if (!url) throw new RequestError(503, 'Stripe gave no payment page. Try again in a few minutes.');

  await platform.db.transaction().execute(async (tx) => {
    await recordPayment(tx, by.organisationId, id);
    await recordAction(tx, { ...by, action: 'billing.start_top_up', details: { amount: formatCents(cents) } });
  });
  return url;
}

const refusals = {
  open: [402, "This payment hasn't been made, so nothing was credited."],
  expired: [402, 'This payment expired before it was made, so nothing was credited.'],
  failed: [402, 'This payment failed, so nothing was credited.'],
  processing: [409, 'This payment is still being processed. It will be credited when it arrives.'],
} as const;

/** For the browser's return from Stripe. Gives the credit, whoever added it first. */
export async function confirmTopUp(platform: Platform, organisationId: string, sessionId: string): Promise<bigint> {
  const { db } = platform;
  if (!/^[\w-]+$/.test(sessionId)) throw notFound('Payment');
  const known = await findPayment(db, sessionId);
  if (!known || (known.organisation_id === organisationId && known.status !== 'paid')) {
    await syncPayment(platform, { sessionId });
  }

  const payment = await findPayment(db, sessionId);
  if (payment?.organisation_id !== organisationId) throw notFound('Payment');
  if (payment.status === 'paid') return (await movedBy(db, sessionId)).top_up;
  const [code, message] = refusals[payment.status];
  throw new RequestError(code, message);
}
