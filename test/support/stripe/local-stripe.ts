import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, Router } from 'express';
import Stripe from 'stripe';
import { Account, find } from './account.ts';
import type { Calculation, Customer, Event, Session } from './objects.ts';
import { requests } from './requests.ts';

const SECRET_KEY = 'sk_test_local';
const WEBHOOK_SECRET = 'whsec_local';
const TAX_PERCENT: Record<string, number> = { FR: 20, DE: 19 };

function refusal(status: number, code: Stripe.PaymentIntent.LastPaymentError.Code, param?: string) {
  return Object.assign(new Error(code), { status, code, param });
}

function listOf<T extends { id: string }>(oldestFirst: T[], page: { limit: number; starting_after?: string }) {
  const all = oldestFirst.toReversed();
  const rest = all.slice(all.findIndex(({ id }) => id === page.starting_after) + 1);
  return {
    object: 'list',
    data: rest.slice(0, page.limit),
    has_more: rest.length > page.limit,
    url: '',
  } satisfies Stripe.ApiList<T>;
}

function apiOf(account: Account, url: () => string, isBare: () => boolean): Router {
  function customerOf(id: string): Customer {
    if (!account.customers.some((customer) => customer.id === id)) throw refusal(400, 'resource_missing', 'customer');
    return find(account.customers, id);
  }

  function readCustomer(body: unknown) {
    const { tax: _, ...details } = requests.customer.parse(body);
    const { country, postal_code } = details.address;
    if (country === 'US' && !/^\d{5}/.test(postal_code)) throw refusal(400, 'customer_tax_location_invalid');
    return details;
  }

  const taxOn = (cents: number, customer: string) =>
    Math.round((cents * (TAX_PERCENT[customerOf(customer).address.country ?? ''] ?? 0)) / 100);

  function createSession(body: unknown): Session {
    const { customer, line_items, automatic_tax, metadata, success_url } = requests.newSession.parse(body);
    const subtotal = line_items[0].quantity * line_items[0].price_data.unit_amount;
    const id = account.newId('cs_test');
    account.sessions.push({
      id,
      object: 'checkout.session',
      amount_subtotal: subtotal,
      amount_total: subtotal + (automatic_tax.enabled ? taxOn(subtotal, customer) : 0),
      currency: 'usd',
      customer,
      metadata,
      payment_intent: null,
      payment_status: 'unpaid',
      status: 'open',
      success_url,
      url: `${url()}/pay/${id}`,
    });
    return find(account.sessions, id);
  }

  function expandedSession(id: string) {
    const session = account.sessions.find((each) => each.id === id);
    if (!session) throw refusal(404, 'resource_missing');
    if (!session.payment_intent || isBare()) return session;
    const intent = find(account.intents, session.payment_intent);
    return { ...session, payment_intent: { ...intent, latest_charge: intent.latest_charge && account.chargeOf(id) } };
  }

  const router = Router();
  const serve = (method: 'get' | 'post' | 'delete', path: string, answer: (input: unknown, id: string) => object) =>
    router[method](path, ({ body, query, params }, response) => {
      response.json(answer(method === 'post' ? body : query, String(params.id)));
    });

  serve('post', '/customers', (body) => {
    const customer: Customer = { id: account.newId('cus'), object: 'customer', ...readCustomer(body) };
    account.customers.push(customer);
    return customer;
  });
  serve('post', '/customers/:id', (body, id) => Object.assign(customerOf(id), readCustomer(body)));
  serve('delete', '/customers/:id', (_, id): Stripe.DeletedCustomer => {
    account.customers.splice(account.customers.indexOf(customerOf(id)), 1);
    return { id, object: 'customer', deleted: true };
  });
  serve('post', '/tax/calculations', (body): Calculation => {
    const { customer, line_items } = requests.calculation.parse(body);
    const [{ amount }] = line_items;
    const tax = taxOn(amount, customer);
    return {
      id: account.newId('taxcalc'),
      object: 'tax.calculation',
      amount_total: amount + tax,
      tax_amount_exclusive: tax,
    };
  });
  serve('post', '/checkout/sessions', createSession);
  serve('get', '/checkout/sessions/:id', (query, id) => requests.session.parse(query) && expandedSession(id));
  serve('get', '/checkout/sessions', (query) => {
    const wanted = requests.sessions.parse(query);
    return listOf(
      account.sessions.filter(({ payment_intent }) => payment_intent === wanted.payment_intent),
      wanted,
    );
  });
  for (const kind of ['refunds', 'disputes'] as const) {
    serve('get', `/${kind}`, (query) => {
      const wanted = requests.ofCharge.parse(query);
      return listOf(
        [...account[kind]].filter(({ charge }) => charge === wanted.charge),
        wanted,
      );
    });
  }
  serve('get', '/invoices', (query) => {
    const wanted = requests.invoices.parse(query);
    return listOf(
      account.invoices.filter(({ customer }) => customer === wanted.customer),
      wanted,
    );
  });
  serve('get', '/events', (query) => {
    const wanted = requests.events.parse(query);
    return listOf(
      account.events.filter(({ type }) => wanted.types.includes(type)),
      wanted,
    );
  });
  return router;
}

const answerErrors: ErrorRequestHandler = ({ status = 400, code, param, message }, _request, response, _next) => {
  response.status(status).json({ error: { type: 'invalid_request_error', code, param, message } });
};

/** Stripe's API and a bare payment page, on the loopback interface. */
export async function startLocalStripe() {
  const account = new Account();
  const control = {
    /** Each request's method and path. */
    log: [] as string[],
    fault: undefined as 401 | 500 | 'reset' | undefined,
    /** Expands nothing, so that only events tell of refunds, disputes and failed debits. */
    isBare: false,
    /** Holds the next reply, already worked out, until this settles. */
    delay: undefined as Promise<unknown> | undefined,
  };

  const app = express()
    .set('query parser', 'extended')
    .get('/favicon.ico', (_request, response) => response.status(204).end())
    .get('/pay/:id', (_request, response) => response.send('<form method="post"><button>Pay</button></form>'))
    .post('/pay/:id', ({ params: { id } }, response) => {
      account.pay(id);
      response.redirect(303, find(account.sessions, id).success_url?.replace('{CHECKOUT_SESSION_ID}', id) ?? '');
    })
    .use(express.urlencoded({ extended: true }), (request, response, next) => {
      control.log.push(`${request.method} ${request.path}`);
      const { delay } = control;
      const fault = request.get('authorization') === `Bearer ${SECRET_KEY}` ? control.fault : 401;
      if (fault === 'reset') return request.socket.destroy();
      // Spares the tests the client's pause before a retry.
      response.set('Stripe-Should-Retry', 'false');
      if (fault)
        return response.status(fault).json({ error: { type: 'api_error', message: `Failed with ${SECRET_KEY}` } });
      if (delay) {
        control.delay = undefined;
        const send = response.send.bind(response);
        response.send = (body) => {
          delay.then(() => send(body));
          return response;
        };
      }
      next();
    })
    .use(
      '/v1',
      apiOf(
        account,
        () => url,
        () => control.isBare,
      ),
      answerErrors,
    );
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Posts an event to Proofline as Stripe would, and gives the reply's status. */
  async function deliver(to: string, event: Event, signing: { secret?: string; timestamp?: number } = {}) {
    const payload = JSON.stringify(event, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET, ...signing });
    const headers = { 'content-type': 'application/json', 'stripe-signature': signature };
    const response = await fetch(`${to}/api/stripe/webhooks`, { method: 'POST', headers, body: payload });
    await response.text();
    return response.status;
  }

  const settings = { STRIPE_SECRET_KEY: SECRET_KEY, STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_API_URL: url };
  return { account, control, settings, deliver, close: () => server.close().closeAllConnections() };
}
