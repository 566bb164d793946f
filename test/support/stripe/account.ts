import type Stripe from 'stripe';
import type { Charge, Customer, Dispute, Event, Intent, Invoice, Refund, Session } from './objects.ts';

export function find<T extends { id: string }>(objects: T[], id: unknown): T {
  const found = objects.find((object) => object.id === id);
  if (!found) throw new Error(`The stand-in for Stripe has no ${id}`);
  return found;
}

/** A Stripe account's objects, and what payers and banks do to them. Each act gives its event, undelivered. */
export class Account {
  customers: Customer[] = [];
  sessions: Session[] = [];
  intents: Intent[] = [];
  charges: Charge[] = [];
  refunds: Refund[] = [];
  disputes: Dispute[] = [];
  invoices: Invoice[] = [];
  events: Event[] = [];
  #lastId = 0;

  newId(prefix: string): string {
    return `${prefix}_${++this.#lastId}`;
  }

  #emit(type: Event['type'], object: Event['data']['object']): Event {
    const event: Event = { id: this.newId('evt'), object: 'event', type, data: { object: structuredClone(object) } };
    this.events.push(event);
    return event;
  }

  #intentOf(session: Session): Intent {
    if (!session.payment_intent) {
      session.payment_intent = this.newId('pi');
      this.intents.push({
        id: session.payment_intent,
        object: 'payment_intent',
        status: 'processing',
        latest_charge: null,
      });
    }
    return find(this.intents, session.payment_intent);
  }

  chargeOf(sessionId: string): Charge {
    return find(this.charges, find(this.intents, find(this.sessions, sessionId).payment_intent).latest_charge);
  }

  /** Completes Checkout with a method that takes days. `pay` or `bounce` ends it. */
  startDebit(sessionId: string): Event {
    const session = find(this.sessions, sessionId);
    session.status = 'complete';
    this.#intentOf(session);
    return this.#emit('checkout.session.completed', session);
  }

  bounce(sessionId: string): Event {
    const session = find(this.sessions, sessionId);
    this.#intentOf(session).status = 'requires_payment_method';
    return this.#emit('checkout.session.async_payment_failed', session);
  }

  expire(sessionId: string): Event {
    const session = find(this.sessions, sessionId);
    session.status = 'expired';
    return this.#emit('checkout.session.expired', session);
  }

  pay(sessionId: string): Event {
    const session = find(this.sessions, sessionId);
    const isLate = session.status === 'complete';
    const intent = this.#intentOf(session);
    const amount = session.amount_total ?? 0;
    intent.status = 'succeeded';
    intent.latest_charge = this.newId('ch');
    this.charges.push({
      id: intent.latest_charge,
      object: 'charge',
      amount,
      amount_refunded: 0,
      disputed: false,
      payment_intent: intent.id,
    });
    session.status = 'complete';
    session.payment_status = 'paid';
    const id = this.newId('in');
    this.invoices.push({
      id,
      object: 'invoice',
      created: Math.floor(Date.now() / 1000),
      customer: session.customer,
      number: id.toUpperCase(),
      status: 'paid',
      total: amount,
      hosted_invoice_url: `https://invoices.example/${id}`,
      invoice_pdf: `https://invoices.example/${id}.pdf`,
    });
    return this.#emit(isLate ? 'checkout.session.async_payment_succeeded' : 'checkout.session.completed', session);
  }

  refund(sessionId: string, amount: number): Event {
    const charge = this.chargeOf(sessionId);
    const { id, payment_intent } = charge;
    charge.amount_refunded += amount;
    this.refunds.push({
      id: this.newId('re'),
      object: 'refund',
      amount,
      charge: id,
      payment_intent,
      status: 'succeeded',
    });
    return this.#emit('charge.refunded', charge);
  }

  failLastRefund(): Event {
    const refund = find(this.refunds, this.refunds.at(-1)?.id);
    refund.status = 'failed';
    return this.#emit('refund.failed', refund);
  }

  /** Opens the payment's dispute, or moves it on. */
  dispute(sessionId: string, amount: number, status: Stripe.Dispute.Status): Event {
    const charge = this.chargeOf(sessionId);
    const { id, payment_intent } = charge;
    if (!charge.disputed) {
      this.disputes.push({
        id: `dp_${id}`,
        object: 'dispute',
        amount,
        balance_transactions: [],
        charge: id,
        payment_intent,
        status,
      });
    }
    charge.disputed = true;
    const dispute = Object.assign(find(this.disputes, `dp_${id}`), { status });
    return this.#emit(/won|lost|closed/.test(status) ? 'charge.dispute.closed' : 'charge.dispute.created', dispute);
  }
}
