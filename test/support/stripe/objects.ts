import type Stripe from 'stripe';

/** The fields that the stand-in keeps of each object. Their names and types are the SDK's. */
export type Customer = Pick<Stripe.Customer, 'id' | 'object' | 'name' | 'email' | 'metadata'> & {
  address: Pick<Stripe.Address, 'country' | 'postal_code'>;
};
export type Session = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'amount_subtotal'
  | 'amount_total'
  | 'currency'
  | 'customer'
  | 'metadata'
  | 'payment_intent'
  | 'payment_status'
  | 'status'
  | 'success_url'
  | 'url'
>;
export type Intent = Pick<Stripe.PaymentIntent, 'id' | 'object' | 'status' | 'latest_charge'>;
export type Charge = Pick<
  Stripe.Charge,
  'id' | 'object' | 'amount' | 'amount_refunded' | 'disputed' | 'payment_intent'
>;
export type Refund = Pick<Stripe.Refund, 'id' | 'object' | 'amount' | 'charge' | 'payment_intent' | 'status'>;
export type Dispute = Pick<
  Stripe.Dispute,
  'id' | 'object' | 'amount' | 'balance_transactions' | 'charge' | 'payment_intent' | 'status'
>;
export type Invoice = Pick<
  Stripe.Invoice,
  'id' | 'object' | 'created' | 'customer' | 'hosted_invoice_url' | 'invoice_pdf' | 'number' | 'status' | 'total'
>;
export type Calculation = Pick<Stripe.Tax.Calculation, 'id' | 'object' | 'amount_total' | 'tax_amount_exclusive'>;
export type Event = Pick<Stripe.Event, 'id' | 'object' | 'type'> & {
  data: { object: Session | Charge | Refund | Dispute };
};
