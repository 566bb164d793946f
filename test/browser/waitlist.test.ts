import { expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { openStorage } from '../../src/platform/platform.ts';
import { BOOTSTRAP_TOKEN, testSettings } from '../support/server.ts';
import { startTurnstile } from '../support/turnstile.ts';
import { addNewcomer, startMailServer } from '../waitlist/support.ts';
import { button, checkPage, heading, link, openDashboard, see } from './dashboard.ts';

const MOST_SCRIPT_BYTES = 250_000;

async function fill(scope, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields))
    await scope.getByRole('textbox', { name: new RegExp(`^${name}`) }).fill(value);
}

/** The bytes of script that cross the network while a page loads. */
async function scriptBytes(page, address: string) {
  const sizes = [];
  page.on('requestfinished', (request) => request.resourceType() === 'script' && sizes.push(request.sizes()));
  await page.goto(address);
  await see(page.getByRole('checkbox'));
  await page.waitForLoadState('networkidle');
  return (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

test('a visitor joins the waitlist, gets a code from the operator, and passes the gate', async () => {
  const mail = await startMailServer();
  onTestFinished(() => void mail.close());
  const { page, server, environment } = await openDashboard({
    settings: { BETA_GATE: 'true', SMTP_URL: mail.url },
    expectedFailures: /400/,
  });
  const { origin } = server.link;
  await page.goto(origin);
  await button(page, 'Join for Pro').click();
  const dialog = page.getByRole('dialog');
  await fill(dialog, { 'First name': 'Visitor', 'Last name': '<b>One</b>', Email: 'one@example.com' });
  await button(dialog, 'Join the waitlist').click();
  await see(dialog.getByText('Please complete the CAPTCHA challenge.'));
  await dialog.getByLabel("I'm not a robot").check();
  await button(dialog, 'Join the waitlist').click();
  await see(dialog.getByText('Thank you. You are on the waitlist.'));
  await page.keyboard.press('Escape');
  await link(page, 'Sign in').click();
  await link(page, 'terms of service').click();
  await see(page.getByText('Swiss law applies'));

  async function openAs(token: string, path: string) {
    await page.evaluate((value) => [localStorage.clear(), localStorage.setItem('token', value)], token);
    await page.goto(origin + path);
  }
  await openAs(BOOTSTRAP_TOKEN, '/admin/waitlist');
  await see(page.getByText('Visitor <b>One</b>', { exact: true }));
  await button(page, 'Mail a code').click();
  await see(page.getByText('The code was mailed to one@example.com'));
  const code = await page.locator('main code').innerText();
  expect(mail.letters.find(({ to }) => to[0] === 'one@example.com').body).toContain(code);
  await link(page, 'Login codes').click();
  await page.getByLabel('Who is it for?').fill('A mistake');
  await button(page, 'Issue a code').click();
  await button(page.getByRole('listitem').filter({ hasText: 'A mistake' }), 'Revoke').click();
  await see(page.getByText('Code revoked'));
  const storage = await openStorage(...testSettings(environment));
  const newcomer = await addNewcomer(storage.db);
  await storage.db.insertInto('organisations').values({ name: 'Orphan' }).execute().finally(storage.close);

  await link(page, 'Organisations').click();
  const orphan = page.getByRole('listitem').filter({ hasText: 'Orphan' });
  await button(orphan, 'Appoint an owner').click();
  await page.getByLabel('User ID').fill((await server.client.ok(api.users.get, { user: '@me' })).id);
  await button(page, 'Save').click();
  await see(orphan.getByText('1 member'));
  await button(orphan, 'Grant credit').click();
  await page.getByLabel('Credit (USD)').fill('12.50');
  await button(page, 'Grant $12.50').click();
  await see(page.getByText('$12.50 was added'));
  await button(orphan, 'Change tier').click();
  await page.getByLabel('Tier', { exact: true }).selectOption('enterprise');
  await page.getByLabel('Codebases').fill('7');
  await button(page, 'Save').click();
  await see(page.getByText('(7 allowed)'));

  await openAs(newcomer, '/organisations');
  await see(heading(page, 'Beta Access Required'));
  await page.getByLabel('Enter Login Code').fill('WRONG');
  await button(page, 'Skip Waitlist').click();
  await see(page.getByRole('alert').getByText('This login code is invalid'));
  await checkPage(page, 'gate');
  await page.getByLabel('Enter Login Code').fill(code);
  await button(page, 'Skip Waitlist').click();
  await see(page.getByText('Your account has been granted access to the beta. Thank you for your patience!'));
  await see(heading(page, 'Projects'));

  // Through the server as a proxy, the page has a name that isn't the loopback's, and so no secure context.
  const french = await page
    .context()
    .browser()
    .newPage({ locale: 'fr', proxy: { server: origin } });
  const bytes = await scriptBytes(french, 'http://proofline.test/');
  expect(bytes).toBeGreaterThan(MOST_SCRIPT_BYTES / 5);
  expect(bytes, 'gzipped script on the landing page, in its longer language').toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  expect(await french.evaluate(() => [isSecureContext, document.querySelector('figure img').naturalWidth > 0])).toEqual(
    [false, true],
  );
  await fill(french, { Prénom: 'Visiteur', Nom: 'Deux', 'E-mail': 'deux@example.com' });
  await french.getByLabel('Je ne suis pas un robot').check();
  await french.locator('form [type=submit]').click();
  await see(french.getByText('Merci. Vous êtes sur la liste'));
  await french.getByRole('button', { name: /Pro$/ }).click();
  await see(button(french.getByRole('dialog'), 'Fermer'));
  await french.close();
});

test("a visitor reads about the operator's team, and writes to them past Turnstile", async () => {
  const turnstile = await startTurnstile();
  onTestFinished(turnstile.close);
  const about = {
    TEAM: 'A. Name: CEO',
    DEMO_VIDEO_URL: 'https://example.com/demo',
    COMMUNITY_CHAT_URL: 'https://example.com/chat',
  };
  const settings = { ...turnstile.settings, ...about, LEGAL_ENTITY: 'Example SA', LOG_LEVEL: 'silent' };
  const { page, server } = await openDashboard({ settings, expectedFailures: /503/ });
  await page.goto(`${server.link.origin}/about`);
  for (const shown of [heading(page, 'A. Name'), link(page, 'Watch the demo'), link(page, 'Community chat')])
    await see(shown);
  await see(page.getByText('Proofline, run by Example SA'));

  await link(page, 'Contact').click();
  await see(heading(page, 'Contact us'));
  expect(await page.locator('form :invalid').count()).toBe(4);
  await fill(page, { 'First name': 'Visitor', 'Last name': 'One', Email: 'one@example.com', Message: 'A question' });
  async function passAndSend() {
    await button(page, 'Pass Turnstile').click();
    await button(page, 'Send Message').click();
  }
  turnstile.faults.repliesToLose = 2;
  await passAndSend();
  await see(page.getByRole('alert').getByText("The CAPTCHA can't be checked"));
  await button(page, 'Send Message').click();
  await see(page.getByText('Please complete the CAPTCHA challenge.'));
  await passAndSend();
  await see(page.getByRole('alert').getByText('Your message has been sent.'));
  expect(await server.client.ok(api.admin.listMessages)).toMatchObject([{ body: 'A question', company: null }]);

  await page.evaluate((token) => localStorage.setItem('token', token), BOOTSTRAP_TOKEN);
  await page.goto(`${server.link.origin}/admin/messages`);
  await button(page, /^Delete .*Visitor One/).click();
  await button(page.getByRole('alertdialog'), 'Delete').click();
  await see(page.getByText('No one has written yet.'));
});
