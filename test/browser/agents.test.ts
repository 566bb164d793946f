import { expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { newStorage } from '../support/databases.ts';
import { uploadOf } from '../support/fixtures.ts';
import { filing, startModelServer } from '../support/model-server.ts';
import { openOrders, ordersApp } from '../support/orders-app.ts';
import { button, checkPage, link, region, rowsOf, see, signedIn } from './dashboard.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

test('a scan is paid for, watched while its agents work, and cancelled', async () => {
  const model = await startModelServer((request) =>
    request.role === 'validator' ? new Promise(() => {}) : { ...filing(openOrders)(request), text: MARKUP },
  );
  onTestFinished(model.close);
  const settings = { ...(await newStorage('postgres')), ...model.env };
  const { page, server } = await signedIn({ settings, expectedFailures: /402/ });
  const { client } = server;
  const project = await client.createProject(uploadOf({ 'app.js': ordersApp }));
  await client.ok(api.projects.update, { project }, { body: { deploy_in_scans: false } });
  await client.ok(api.billing.grant, {}, { body: { amount: '500000' } });
  await page.goto(`${page.url()}/projects/${project}/scans`);

  await button(page, 'Start Scan').click();
  const dialog = page.getByRole('dialog');
  await see(dialog.getByText('15 agents, 15 steps each. Up to $21.06.'));
  await button(dialog, 'Start Scan').click();
  await see(dialog.getByText(/^Failed to start scan: .*\$16\.06 is missing/));
  expect(await link(dialog, 'Go to billing').getAttribute('href')).toBe(`/organisations/${client.org}/billing`);
  await checkPage(page, 'start-scan');

  await dialog.getByLabel('Custom budget').check();
  const budget = dialog.getByLabel('Budget (USD)');
  for (const [typed, shown] of [
    ['lots', '10.00'],
    ['2,5', '2.50'],
  ]) {
    await budget.fill(typed);
    await budget.blur();
    expect(await budget.inputValue()).toBe(shown);
  }
  await button(dialog, 'Start Scan').click();

  await see(button(page, 'Code injection'));
  await see(rowsOf(page, 'Agents').filter({ hasText: 'Validator' }).getByText('Working').first());
  await rowsOf(page, 'Agents').filter({ hasText: 'Specialist' }).getByRole('button').first().click();
  await see(region(page, /step 1: \$0\.0045$/).getByText(MARKUP));
  await checkPage(page, 'scan-agents');

  await button(page, 'Cancel Scan').click();
  await see(page.getByText(/\$2\.4\d+ of its reservation went back to the balance/));
  await see(button(page, 'Code injection'));
});
