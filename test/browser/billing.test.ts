import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { connectPostgres } from '../../src/platform/database/postgres.ts';
import { startLocalStripe } from '../support/stripe/local-stripe.ts';
import { button, checkPage, heading, link, see, signedIn } from './dashboard.ts';

test('from billing details to the credited balance', async () => {
  const stripe = await startLocalStripe();
  onTestFinished(() => void stripe.close());
  const { page } = await signedIn({
    settings: { ...stripe.settings, DEFAULT_TIER: 'free' },
    expectedFailures: /503|402|409/,
  });
  const details = page.getByRole('form', { name: 'Billing Information' });
  const [amount, pay] = [page.getByLabel('Amount (USD)'), button(page, 'Proceed to Payment')];

  await link(page, 'Balance: $0.00').click();
  await see(page.getByText('Please set your billing information first.'));
  await details.getByLabel('Name').fill('Acme');
  await details.getByLabel('Email').fill('pay@acme.example');
  await details.getByLabel('Country').selectOption({ label: 'France (FR)' });
  expect([await button(details, 'Save').isDisabled(), await pay.isDisabled()]).toEqual([true, true]);
  await details.getByLabel('Postal Code').fill('75001');
  await button(details, 'Save').click();
  await see(page.getByText('Billing information saved'));

  await amount.fill('4.99');
  await see(page.getByText('Enter at least $5.00.'));
  expect(await pay.isDisabled()).toBe(true);
  for (const text of ['$20', '$20,5', '$20,50']) await amount.fill(text);
  await see(page.getByText('$24.60'));
  expect(stripe.control.log.filter((line) => line.includes('/tax/')).length).toBeLessThanOrEqual(2);

  stripe.control.fault = 500;
  await pay.click();
  await see(page.getByRole('alert').getByText("Stripe isn't answering"));
  stripe.control.fault = undefined;
  await pay.click();
  await see(button(page, 'Pay'));
  const [paymentPage, [session]] = [page.url(), stripe.account.sessions];
  await page.goto(session.success_url.replace('{CHECKOUT_SESSION_ID}', session.id));
  await see(page.getByText("This payment hasn't been made"));
  stripe.account.startDebit(session.id);
  await button(page, 'Try again').click();
  await see(heading(page, 'A payment is being processed'));
  await page.goto(paymentPage);
  await button(page, 'Pay').click();
  await see(heading(page, 'Payment Successful!'));
  await see(page.getByText('$20.50 was added to your balance'));
  await see(link(page, 'Balance: $20.50'));

  await see(page.getByRole('row', { name: /Paid \$24\.60 View PDF/ }));
  await page.getByLabel('Monthly cap (USD)').fill('1,000');
  await button(page, 'Update limits').click();
  await see(page.getByText('Of a $1,000.00 cap'));
  await see(heading(page, 'Tier: Free'));
  await see(page.getByText('0 of 1'));
  await checkPage(page, 'billing');

  await link(page, 'Usage').click();
  await see(page.getByRole('row', { name: /Top-up \+\$20\.50 \$20\.50/ }));
  const saved = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain('top_up,20.50000,20.50000');
});

test('with no Stripe keys the page says so, and the operator grants credit', async () => {
  const { page, environment } = await signedIn({ expectedFailures: /ERR_FAILED/ });
  await link(page, 'Billing').click();
  await see(page.getByText('set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET'));
  await page.getByLabel('Credit (USD)').fill('2,5');
  await button(page, 'Grant $2.50').click();
  await see(link(page, 'Balance: $2.50'));
  await see(heading(page, 'The balance is low'));
  await checkPage(page, 'billing-no-stripe');

  const { db } = await connectPostgres(environment.DATABASE_URL, console);
  const organisation_id = page.url().split('/').at(-2);
  const scan = {
    organisation_id,
    scan_id: randomUUID(),
    scan_number: 3,
    project_id: randomUUID(),
    project_name: 'shop',
  };
  await db
    .insertInto('ledger_entries')
    .values({ ...scan, kind: 'reservation', amount: -200_000n })
    .execute();
  await db
    .insertInto('ledger_entries')
    .values({ ...scan, kind: 'settlement', amount: 187_655n })
    .execute();
  await db.destroy();
  await page.clock.install();
  await page.goto(`${page.url()}/usage`);
  await see(page.getByRole('row', { name: /shop, scan #3 \(deleted\) Cost \$0\.12345/ }));
  await checkPage(page, 'usage');

  await see(link(page, 'Balance: $2.38'));
  await page.route(/\/api\/organisations\/[^/]+$/, (route) => route.abort());
  await page.clock.fastForward(15_000);
  await see(link(page, 'Error: cannot fetch the balance'));
});
