import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { spawnCommand } from '../support/process.ts';
import { Client } from '../support/server.ts';
import { button, checkPage, heading, link, openDashboard, see, signedIn, startScan } from './dashboard.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test('a link signs in once, and signing out revokes the session', async () => {
  const { page, server } = await openDashboard({ expectedFailures: /401/ });
  await page.goto(`${server.link.origin}/login`);
  await see(page.getByText('proofline login-link'));
  await checkPage(page, 'login');

  await page.goto(server.link.href);
  await see(page.getByText('You are signed in'));
  await see(heading(page, 'Projects'));
  expect(page.url()).not.toContain('token');

  // An outside link to this address must not sign anyone out.
  await page.goto(`${server.link.origin}/logout`);
  await link(page, 'Open the dashboard').click();
  await see(heading(page, 'Projects'));
  await button(page, 'Account menu').click();
  await see(page.getByText('Signed in as Operator'));
  const { token, user } = await stored(page);
  expect(JSON.parse(user).name).toBe('Operator');

  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await see(heading(page, 'Sign out of Proofline?'));
  await checkPage(page, 'logout');
  await button(page, 'Confirm').click();
  await see(heading(page, 'Sign in to Proofline'));
  expect(await stored(page)).toEqual({});
  expect((await new Client(server.link.origin, token).send(api.organisations.list)).status).toBe(401);

  await page.goto(server.link.href);
  await see(page.getByRole('alert').getByText('This link no longer works'));
  await checkPage(page, 'login-refused');
});

test('an ended session signs out with a message, and a new link in another tab restores the page', async () => {
  const { page, server, environment } = await signedIn({ database: 'embedded', expectedFailures: /401/ });
  await link(page, 'Create Project').click();
  await see(heading(page, 'Create a project'));
  await new Client(server.link.origin, (await stored(page)).token).ok(api.login.logout);

  await page.reload();
  await see(page.getByRole('alert').getByText('Your session has ended. Please sign in again.'));
  await see(heading(page, 'Sign in to Proofline'));
  expect(await stored(page)).toEqual({});

  const { stdout } = await spawnCommand('login-link', environment).ended;
  await (await page.context().newPage()).goto(stdout.trim());
  await see(heading(page, 'Create a project'));
});

test('wrong addresses and failed loads each say what happened', async () => {
  const { page, server } = await signedIn({ expectedFailures: /404|500|ERR_FAILED/ });
  const overview = page.url();
  const project = `${overview}/projects/${await server.client.createProject({ type: 'sample' })}`;
  for (const address of [
    `${server.link.origin}/nowhere`,
    `${overview}/projects/1`,
    `${project}/scans/${randomUUID()}`,
  ]) {
    await page.goto(address);
    await see(heading(page, 'Page not found'));
  }
  await checkPage(page, 'not-found');

  await page.route('**/api/**/scans', (route) => route.fulfill({ status: 500, body: 'Not JSON' }));
  await page.goto(`${project}/unknown`);
  await see(heading(page, 'Cannot fetch scans'));
  await see(page.getByText('Could not parse error from response'));
  await startScan(page);
  await see(page.getByRole('alert').getByText('Failed to start scan'));
  await checkPage(page, 'load-failed');
  await page.keyboard.press('Escape');
  await page.unrouteAll();
  await see(heading(page, "This project hasn't been scanned"));

  await page.route(/\/api\/.*\/projects\/[\w-]+$/, (route) => route.fulfill({ status: 500, json: {} }));
  await page.reload();
  await see(heading(page, 'Cannot fetch project'));
  await see(page.getByText('Unknown Error'));
  await page.unrouteAll();
  await see(heading(page, "This project hasn't been scanned"));

  await page.route('**/assets/findings-page-*', (route) => route.abort());
  await link(page, 'Findings').click();
  await see(page.getByText("Can't load page"));
  await checkPage(page, 'crashed');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await see(heading(page, 'Findings'));
});
