import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { stripeOf } from '../../src/billing/stripe/client.ts';
import { reconcileWithStripe } from '../../src/billing/stripe/reconcile.ts';
import { api } from '../../src/contract/index.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { eventually } from '../support/server.ts';
import { find } from '../support/stripe/account.ts';
import { addMember } from '../support/teams.ts';
import { billingSuite, dollars, PARIS } from './support.ts';

const suite = billingSuite('postgres');
const { newOrganisation, deliver } = suite;
const { billing } = api;
const asked = (request: string) => suite.stripe.control.log.filter((line) => line.startsWith(request)).length;

beforeEach(() => {
  Object.assign(suite.stripe.control, { fault: undefined, isBare: false, log: [] });
});

/** An organisation that has paid $24.00 for $20.00 of credit, of which the server hasn't heard. */
async function paidUp() {
  const acme = await newOrganisation();
  const session = await acme.topUp(2000);
  const { account } = suite.stripe;
  const paid = account.pay(session);
  async function balanceAfter(...events) {
    for (const event of events) expect(await deliver(event)).toBe(200);
    return acme.balance();
  }
  return { ...acme, account, session, paid, balanceAfter };
}

describe('billing information', () => {
  test('is created once, checked by Stripe, and updated afterwards', async () => {
    const { owner, org } = await newOrganisation(null);
    const atStripe = () => suite.stripe.account.customers.filter(({ metadata }) => metadata.organisation_id === org);
    const create = (body) => owner.send(billing.createCustomer, {}, { body });
    expect(await owner.send(billing.getCustomer)).toMatchObject({ status: 200, body: null });
    expect(await owner.ok(billing.invoices)).toEqual([]);
    const early = await owner.send(billing.addCredits, {}, { body: { amount: 500 } });
    expect(early).toMatchObject({ status: 400, body: { error: 'Set your billing information first.' } });

    const wrong = await create({ name: ' ', email: 'acme', country: 'XX' });
    expect(wrong.body.error).toMatch(
      /^name: is required; email: must be an .*; country: must .*; postal_code: is required/,
    );
    expect((await create({ ...PARIS, country: 'US', postal_code: 'no' })).body.error).toMatch(
      /country and postal code/,
    );

    const both = await Promise.all([create(PARIS), create(PARIS)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    await owner.ok(billing.updateCustomer, {}, { body: { country: 'de', postal_code: '10115' } });
    expect(await owner.ok(billing.getCustomer)).toEqual({ ...PARIS, country: 'DE', postal_code: '10115' });
    expect(atStripe()).toMatchObject([{ name: 'Acme', address: { country: 'DE', postal_code: '10115' } }]);
  });

  test('is made again if Stripe has lost it', async () => {
    const { owner, topUp } = await newOrganisation();
    suite.stripe.account.customers.pop();
    expect((await owner.send(billing.addCredits, {}, { body: { amount: 500 } })).body.error).toMatch(/Save .* again/);
    await owner.ok(billing.updateCustomer, {}, { body: PARIS });
    expect(await topUp(500)).toMatch(/^cs_test/);
  });
});

test('tax estimates are kept for each amount and place, and limited', async () => {
  const { owner, org } = await newOrganisation();
  const estimate = (amount) => owner.send(billing.estimateTax, {}, { body: { amount } });
  for (const amount of [499, 500.5, '500', 10_000_001])
    expect((await estimate(amount)).body.error).toMatch(/^amount: must/);
  expect((await estimate(1000)).body).toEqual({ tax: 200, total: 1200 });
  expect((await estimate(1000)).body).toEqual({ tax: 200, total: 1200 });
  expect(asked('POST /v1/tax')).toBe(1);
  await owner.ok(billing.updateCustomer, {}, { body: { country: 'DE' } });
  expect((await estimate(1000)).body).toEqual({ tax: 190, total: 1190 });

  const earlier = Array(25).fill({ organisation_id: org, place: 'US 10001', cents: 500, tax: 0 });
  await suite.db.insertInto('tax_estimates').values(earlier).execute();
  const burst = await Promise.all(Array.from({ length: 6 }, (_, index) => estimate(500 + index)));
  expect(burst.filter(({ status }) => status === 429)).toHaveLength(3);
  expect(asked('POST /v1/tax')).toBe(5);
  expect((await estimate(1000)).status).toBe(200);
});

describe('a top-up', () => {
  test.each([['callback'], ['webhook'], ['callback webhook callback'], ['webhook webhook callback']])(
    'is credited once, before tax, after: %s',
    async (order) => {
      const { confirm, balance, session, paid } = await paidUp();
      for (const step of order.split(' ')) {
        if (step === 'webhook') expect(await deliver(paid)).toBe(200);
        else expect((await confirm(session)).body).toEqual({ credits: '2000000' });
        expect(await balance()).toBe(dollars(20));
      }
    },
  );

  test('needs a paid session of this organisation, and a signed event', async () => {
    const { session, paid, balance, confirm, topUp, account } = await paidUp();
    const other = await newOrganisation();
    expect((await other.confirm(session)).status).toBe(404);
    for (const id of ['cs_test_unknown', '..', '\0']) expect((await confirm(id)).status).toBe(404);
    expect(await deliver(paid, { secret: 'whsec_other' })).toBe(400);
    expect(await deliver(paid, { timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(400);
    expect((await fetch(`${suite.url}/api/stripe/webhooks`, { method: 'POST' })).status).toBe(400);

    const unpaid = await topUp(500);
    expect((await confirm(unpaid)).status).toBe(402);
    // What an event says of a session counts for nothing, and nor does another product's session.
    for (const id of [unpaid, 'cs_test_elsewhere']) {
      expect(await deliver({ ...paid, data: { object: { ...paid.data.object, id } } })).toBe(200);
    }
    await deliver(account.expire(unpaid));
    expect((await confirm(unpaid)).body.error).toMatch(/expired/);
    expect([await balance(), await other.balance()]).toEqual([0n, 0n]);
  });

  test('that a restored backup lacks is credited once, to the organisation that it names', async () => {
    const [byCallback, byWebhook, byJob, foreign] = await Promise.all([1, 2, 3, 4].map(paidUp));
    const all = [byCallback, byWebhook, byJob, foreign];
    const sessions = all.map(({ session }) => session);
    await suite.db.deleteFrom('payments').where('session_id', 'in', sessions).execute();
    find(foreign.account.sessions, foreign.session).metadata = { organisation_id: randomUUID() };

    expect((await foreign.confirm(foreign.session)).status).toBe(404);
    expect((await foreign.confirm(byCallback.session)).status).toBe(404);
    expect((await byCallback.confirm(byCallback.session)).body).toEqual({ credits: '2000000' });
    await Promise.all([deliver(byWebhook.paid), deliver(byWebhook.paid), byWebhook.confirm(byWebhook.session)]);
    await reconcileWithStripe(suite.platform);
    expect(await Promise.all(all.map(({ balance }) => balance()))).toEqual([20, 20, 20, 0].map(dollars));
  });

  test("that Stripe can't find isn't called unpaid", async () => {
    const { account, session, paid, confirm } = await paidUp();
    account.sessions.pop();
    expect((await confirm(session)).body.error).toMatch(/^Stripe can't find this payment/);
    expect(await deliver(paid)).toBe(503);
  });

  test.each([false, true])('that settles later is credited then, or never (events alone: %s)', async (isBare) => {
    suite.stripe.control.isBare = isBare;
    const { owner, topUp, confirm, balance } = await newOrganisation();
    const { account } = suite.stripe;
    const [good, bad] = [await topUp(700), await topUp(900)];
    for (const session of [good, bad]) await deliver(account.startDebit(session));
    expect((await confirm(good)).status).toBe(409);
    expect(await owner.ok(billing.summary)).toMatchObject({ balance: '0', processing_payments: 2 });

    await deliver(account.pay(good));
    await deliver(account.bounce(bad));
    expect(await confirm(bad)).toMatchObject({ status: 402, body: { error: expect.stringContaining('failed') } });
    expect(await balance()).toBe(dollars(7));
    expect((await owner.ok(billing.summary)).processing_payments).toBe(0);
  });

  test("gets an invoice, which only its organisation's list shows", async () => {
    const { owner, topUp, account } = await paidUp();
    account.pay(await topUp(500));
    await paidUp();
    const invoice = { status: 'paid', pdf_url: expect.stringMatching(/\.pdf$/), frontend_url: expect.any(String) };
    expect(await owner.pages(billing.invoices, {}, { limit: 1 })).toMatchObject([
      [{ ...invoice, amount: 600 }],
      [{ ...invoice, amount: 2400 }],
    ]);
  });
});

describe.each([false, true])('refunds and disputes (events alone: %s)', (isBare) => {
  beforeEach(() => {
    suite.stripe.control.isBare = isBare;
  });

  test('refunds are prorated for tax, add up exactly, and come back if they fail', async () => {
    const { account, session, paid, balanceAfter } = await paidUp();
    await balanceAfter(paid);
    const first = account.refund(session, 600);
    expect(await balanceAfter(first, first)).toBe(dollars(15));
    expect(await balanceAfter(account.refund(session, 1), first, paid)).toBe(dollars(15) - 833n);
    const last = account.refund(session, 1799);
    expect(await balanceAfter(last)).toBe(0n);
    expect(await balanceAfter(account.failLastRefund(), last)).toBe(dollars(15) - 833n);
  });

  test('a refund may be heard of before its payment', async () => {
    const { account, session, paid, balanceAfter } = await paidUp();
    expect(await balanceAfter(account.refund(session, 1200))).toBe(dollars(10));
    expect(await balanceAfter(paid)).toBe(dollars(10));
  });

  test.each([
    ['warning_needs_response', 2400, 20, 'warning_closed', 20],
    ['needs_response', 2400, 0, 'won', 20],
    ['needs_response', 600, 15, 'lost', 15],
    ['under_review', 2500, 0, 'lost', 0],
  ] as const)('a dispute in %s, for %d cents, leaves $%d; once %s, $%d', async (open, cents, during, end, after) => {
    const { account, session, paid, balanceAfter } = await paidUp();
    const opened = account.dispute(session, cents, open);
    expect(await balanceAfter(opened)).toBe(dollars(during));
    expect(await balanceAfter(account.dispute(session, cents, end), opened, paid)).toBe(dollars(after));
  });

  test('together they take no more than was credited', async () => {
    const { account, session, balanceAfter } = await paidUp();
    expect(await balanceAfter(account.refund(session, 1200), account.dispute(session, 2400, 'under_review'))).toBe(0n);
    expect(await balanceAfter(account.dispute(session, 2400, 'won'))).toBe(dollars(10));
  });

  test("a slow answer from Stripe doesn't undo a newer one", async () => {
    const { account, session, paid, balanceAfter, balance } = await paidUp();
    let release: (value?: unknown) => void;
    suite.stripe.control.delay = new Promise((resolve) => {
      release = resolve;
    });
    const slow = deliver(paid);
    await eventually(() => expect(suite.stripe.control.delay).toBeUndefined());
    expect(await balanceAfter(account.refund(session, 2400))).toBe(0n);
    release();
    expect([await slow, await balance()]).toEqual([200, 0n]);
  });
});

test('the daily job finds the payments and refunds whose webhooks were lost', async () => {
  const [unheard, refunded] = [await paidUp(), await paidUp()];
  await refunded.balanceAfter(refunded.paid);
  refunded.account.refund(refunded.session, 600);
  refunded.account.refund(refunded.session, 600);
  refunded.account.failLastRefund();
  await reconcileWithStripe(suite.platform);
  expect([await unheard.balance(), await refunded.balance()]).toEqual([dollars(20), dollars(15)]);
});

test.each([
  [500, /^Stripe isn't answering\. Your balance hasn't changed/],
  ['reset', /^Stripe isn't answering/],
  [401, /^Stripe refused this server's key\. Its operator should check STRIPE_SECRET_KEY\.$/],
] as const)('with Stripe failing (%s), calls say so and no balance changes', async (fault, message) => {
  const { owner, session, paid, confirm, balance } = await paidUp();
  suite.stripe.control.fault = fault;
  const [delivery, ...replies] = await Promise.all([
    deliver(paid),
    confirm(session),
    owner.send(billing.updateCustomer, {}, { body: { name: 'Other' } }),
    owner.send(billing.estimateTax, {}, { body: { amount: 500 } }),
    owner.send(billing.addCredits, {}, { body: { amount: 500 } }),
    owner.send(billing.invoices),
  ]);
  expect(delivery).toBe(503);
  for (const reply of replies)
    expect(reply).toMatchObject({ status: 503, body: { error: expect.stringMatching(message) } });
  expect([await balance(), await owner.ok(billing.getCustomer)]).toEqual([0n, PARIS]);

  suite.stripe.control.fault = undefined;
  expect([await deliver(paid), await balance()]).toEqual([200, dollars(20)]);
});

test('members see the balance, only owners see or change the rest, and changes are logged', async () => {
  const { owner, org, confirm, session } = await paidUp();
  const member = await addMember(suite, org, 'member');
  await confirm(session);
  const { summary, grant, ...forOwners } = billing;
  expect((await member.ok(summary)).balance).toBe('2000000');
  for (const call of Object.values(forOwners)) expect((await member.send(call)).status, call.path).toBe(403);
  expect((await owner.send(grant, {}, { body: { amount: '1' } })).status).toBe(403);

  const logged = await suite.db
    .selectFrom('audit_entries')
    .select('action')
    .where('organisation_id', '=', org)
    .orderBy('id')
    .execute();
  expect(logged.map(({ action }) => action)).toEqual([
    'billing.create_customer',
    'billing.start_top_up',
    'billing.top_up',
  ]);
});

test('missing or wrong settings are named', async () => {
  await expect(stripeOf(parseSettings({}))).rejects.toThrow(/aren't set up.* set STRIPE_SECRET_KEY/);
  expect(() => parseSettings({ STRIPE_SECRET_KEY: 'pk_test_1' })).toThrow(/^STRIPE_SECRET_KEY must be a secret/);
  expect(() => parseSettings({ STRIPE_API_URL: 'https://proxy.example/stripe' })).toThrow(/^STRIPE_API_URL must/);
});
