import type Stripe from 'stripe';
import * as z from 'zod';

/** What the stand-in accepts. Like Stripe it refuses any other parameter, and each schema fits the SDK's type. */
const whole = z.coerce.number().int();
const flag = z.stringbool();
const metadata = z.record(z.string(), z.string());
const enabled = z.strictObject({ enabled: flag });
const tax_behavior = z.enum(['exclusive', 'inclusive']);
const page = { limit: whole.min(1).max(100).default(10), starting_after: z.string().optional() };

export const requests = {
  customer: z.strictObject({
    name: z.string(),
    email: z.string(),
    address: z.strictObject({ country: z.string().length(2), postal_code: z.string() }),
    tax: z.strictObject({ validate_location: z.literal('immediately') }),
    metadata,
  }) satisfies z.ZodType<Stripe.CustomerCreateParams & Stripe.CustomerUpdateParams>,
  calculation: z.strictObject({
    currency: z.literal('usd'),
    customer: z.string(),
    line_items: z.tuple([z.strictObject({ amount: whole, reference: z.string(), tax_behavior })]),
  }) satisfies z.ZodType<Stripe.Tax.CalculationCreateParams>,
  newSession: z.strictObject({
    mode: z.literal('payment'),
    customer: z.string(),
    client_reference_id: z.string(),
    metadata,
    line_items: z.tuple([
      z.strictObject({
        quantity: whole,
        price_data: z.strictObject({
          currency: z.literal('usd'),
          unit_amount: whole,
          tax_behavior,
          product_data: z.strictObject({ name: z.string() }),
        }),
      }),
    ]),
    automatic_tax: enabled,
    adaptive_pricing: enabled,
    invoice_creation: enabled,
    payment_intent_data: z.strictObject({ metadata }),
    success_url: z.url(),
    cancel_url: z.url(),
  }) satisfies z.ZodType<Stripe.Checkout.SessionCreateParams>,
  session: z.strictObject({
    expand: z.tuple([z.literal('payment_intent.latest_charge')]),
  }) satisfies z.ZodType<Stripe.Checkout.SessionRetrieveParams>,
  sessions: z.strictObject({
    ...page,
    payment_intent: z.string(),
  }) satisfies z.ZodType<Stripe.Checkout.SessionListParams>,
  ofCharge: z.strictObject({ ...page, charge: z.string() }) satisfies z.ZodType<
    Stripe.RefundListParams & Stripe.DisputeListParams
  >,
  invoices: z.strictObject({ ...page, customer: z.string() }) satisfies z.ZodType<Stripe.InvoiceListParams>,
  events: z.strictObject({ ...page, types: z.array(z.string()).max(20) }) satisfies z.ZodType<Stripe.EventListParams>,
};
