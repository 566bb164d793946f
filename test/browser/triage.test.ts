import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { alertAt, sarifOf } from '../imports/sarif.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { button, checkPage, heading, link, rowsOf, see, signedIn } from './dashboard.ts';

test('a developer filters, dismisses and assigns by keyboard, then exports a report', async () => {
  const { page, server } = await signedIn();
  const { client } = server;
  const files = {
    CODEOWNERS: '* @shop/core',
    'admin.js': flawedApp('debug', 'console'),
    'go.js': flawedApp('go').replace('eval(', 'res.redirect('),
  };
  const project = await client.createProject(uploadOf({ ...files, 'old.js': flawedApp('old') }));
  await client.scan(project);
  const edited = { ...files, 'pay.js': flawedApp('pay'), 'test/pay.test.js': '' };
  await client.ok(api.projects.replaceZip, { project }, { body: uploadOf(edited) });
  const scan = await client.scan(project);
  const unscanned = await client.createProject(uploadOf(files));
  const rows = rowsOf(page, 'Findings');
  const rowCount = (count) => expect.poll(() => rows.count(), { timeout: 40_000 }).toBe(count);
  const dialog = page.getByRole('dialog');

  await page.goto(`${page.url()}/projects/${project}/scans/${scan.id}`);
  await see(button(page, '1 new'));
  await see(rowsOf(page, 'Since the scan before').getByText('old.js:4'));
  await link(page, 'Findings').click();
  await rowCount(4);
  await see(page.getByRole('table', { name: 'Time to fix' }));
  await checkPage(page, 'triage-list');

  await page.keyboard.press('?');
  await see(dialog.getByText('Next finding'));
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  await page.keyboard.type('admin\n');
  await rowCount(2);
  await page.reload();
  await rowCount(2);
  expect(await page.getByRole('searchbox').inputValue()).toBe('admin');

  for (const key of 'jxjxd') await page.keyboard.press(key);
  await see(heading(dialog, 'Dismiss 2 findings'));
  await dialog.getByLabel('Accepted risk').check();
  await dialog.getByLabel('Reopen on').fill('2999-01-31');
  await dialog.getByLabel('Reason').fill('Behind the <b>VPN</b>');
  await page.keyboard.press('Control+Enter');
  await see(page.getByText('No finding in this state matches these filters.'));
  await button(page, 'Clear filters').click();
  await rowCount(2);

  for (const key of 'ja') await page.keyboard.press(key);
  await see(dialog.getByText('CODEOWNERS names @shop/core.'));
  await dialog.getByRole('listitem').first().click();
  await see(page.getByText('1 finding assigned'));
  await button(page, 'Assignee').click();
  await page.getByRole('menuitemradio', { name: 'Me', exact: true }).click();
  await rowCount(1);
  expect(new URL(page.url()).search).toBe('?assignee=%40me');
  await button(page, 'Export').click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  expect((await readFile(await (await saved).path(), 'utf8')).match(/\w+\.js,\d/g)).toEqual(['pay.js,4']);

  await page.goBack();
  await page.getByRole('button', { name: /^Dismissed/ }).click();
  await see(rows.first().getByText('Accepted risk until Jan 31, 2999'));
  for (const key of 'jo') await page.keyboard.press(key);
  await see(rowsOf(page, 'History').getByText('Behind the <b>VPN</b>'));
  await checkPage(page, 'triage-finding');
  await page.keyboard.press('r');
  await see(rowsOf(page, 'History').getByText('reopened it'));

  await page.goto(`${server.link.origin}/organisations/${client.org}/findings`);
  await rowCount(3);
  await see(page.getByText('It has never been scanned'));
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'Printable report' }).click();
  await see(page.getByText('Not scanned. Nothing is known of this code.'));
  expect(await page.getByRole('article').count()).toBe(4);
  await checkPage(page, 'triage-report');
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  expect(await page.locator('header:visible, button:visible').count()).toBe(0);
  const pdf = await page.pdf({ path: process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, 'report.pdf') });
  expect(pdf.toString('latin1')).toMatch(/^%PDF.*\/Title/s);

  await page.emulateMedia({ media: 'screen' });
  await page.goto(`${server.link.origin}/organisations/${client.org}/projects/${unscanned}/findings`);
  const importFile = async (content: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import SARIF').click()]);
    await chooser.setFiles({ name: 'other.sarif', mimeType: 'application/json', buffer: Buffer.from(content) });
  };
  await importFile('<html>');
  await see(page.getByText("Nothing was imported: the file isn't valid JSON").first());
  await importFile(JSON.stringify(sarifOf([alertAt('main.rs', 3, { message: { text: '<b>Bold</b>' } })])));
  await rowCount(1);
  await checkPage(page, 'triage-imported');
  await link(page, 'Evaluated input').click();
  await see(page.getByText('Other Tool: <b>Bold</b>'));
  await see(rowsOf(page, 'History').getByText('imported this'));
});
