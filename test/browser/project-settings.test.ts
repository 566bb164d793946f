import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { button, checkPage, chooseZip, link, see, signedIn, zipOf } from './dashboard.ts';

test('an admin sets a project up, replaces and downloads its zip, and deletes it', async () => {
  const { page, server } = await signedIn({ settings: { DEFAULT_TIER: 'free' } });
  await link(page, 'Scan from a zip file').click();
  await chooseZip(page, 'hives.zip', zipOf({ 'app.js': flawedApp() }));
  await button(page, 'Create Project').click();
  await page.waitForURL(/projects\/[\w-]{36}/);
  await link(page, 'Settings').click();

  const [general, automatic] = ['General', 'Automatic scans'].map((name) => page.getByRole('form', { name }));
  await general.getByLabel('Project name').fill('Hives');
  await general.getByLabel('Failure threshold').selectOption('Medium or worse');
  await button(general, 'Save').click();
  await see(link(page, 'Hives'));

  expect(await automatic.getByRole('radio', { name: 'Daily' }).isDisabled()).toBe(true);
  await automatic.getByRole('radio', { name: 'Weekly' }).check();
  await automatic.getByLabel(/^Budget/).fill('two');
  await button(automatic, 'Save').click();
  await see(page.getByText('Write the budget in dollars'));
  await automatic.getByLabel(/^Budget/).fill('2,50');
  await button(automatic, 'Save').click();
  await see(page.getByText(/^The next is on/));
  expect(await server.client.ok(api.projects.list)).toMatchObject([
    { name: 'Hives', fail_on: 'medium', schedule: 'weekly', automatic_budget: '250000' },
  ]);
  await checkPage(page, 'project-settings');

  const mended = zipOf({ 'app.js': safeApp });
  await chooseZip(page, 'mended.zip', mended);
  await button(page, 'Replace the zip').click();
  await see(page.getByText('Scans read mended.zip'));
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the zip').click()]);
  expect([saved.suggestedFilename(), await readFile(await saved.path())]).toEqual(['mended.zip', mended]);

  await button(page, 'Delete this project').click();
  const confirm = button(page.getByRole('dialog'), 'Delete this project');
  expect(await confirm.isDisabled()).toBe(true);
  await page.getByRole('dialog').getByRole('textbox').fill('Hives');
  await confirm.click();
  await see(page.getByText('No projects found for this organisation yet.'));
  await see(page.getByText('No zip upload projects found.'));
});
