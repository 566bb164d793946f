import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { api, githubCallbacks } from '../../src/contract/index.ts';
import { suiteGitHub } from '../support/github/suite.ts';
import { Client } from '../support/server.ts';
import { button, checkPage, heading, link, region, rowsOf, see, signedIn } from './dashboard.ts';

const github = suiteGitHub();

test('an owner sets up a team, and the viewer they invite joins, looks around and deletes their account', async () => {
  const receiver = createServer((_request, reply) => reply.end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void receiver.close());
  const host = `127.0.0.1:${receiver.address().port}`;
  const { page, server } = await signedIn({
    settings: { ...github.settings, NOTICE_ALLOWED_HOSTS: host },
    expectedFailures: /409/,
  });
  const { origin } = server.link;
  github.people.manifest = { callback_urls: [origin + githubCallbacks.login] };
  github.people.browsing = github.addAccount('vera');
  const dialog = page.getByRole('dialog');

  await link(page, 'Settings').click();
  await button(page, 'Delete organisation').click();
  await dialog.getByRole('textbox').fill('My organisation');
  await button(dialog, 'Delete organisation').click();
  await link(page, 'New organisation').click();
  await page.getByLabel('Organisation name').fill('Apiary');
  await button(page, 'Create organisation').click();
  await see(heading(page, 'Apiary'));
  const home = page.url();
  await link(page, 'Settings').click();
  await page.getByLabel('Organisation name').fill('Hives');
  await button(page, 'Rename').click();
  await see(link(page, 'Hives'));
  await checkPage(page, 'teams-general');

  await link(page, 'API tokens').click();
  await button(page, 'New token').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('CI');
  await page.getByRole('checkbox', { name: 'projects' }).check();
  await button(page, 'Create token').click();
  const script = new Client(origin, await region(page, 'Your new token').innerText());
  script.org = home.split('/').at(-1);
  const project = await script.createProject({ type: 'sample' });
  await script.ok(api.env.create, { project }, { body: { name: 'DATABASE_URL', value: 'postgres://' } });
  await button(page, 'New token').click();
  await checkPage(page, 'teams-tokens');

  await link(page, 'Notices').click();
  await button(page, 'Add channel').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('#security');
  await page.getByLabel('Slack webhook URL').fill(`http://${host}/`);
  await button(page, 'Save').click();
  await button(page, 'Test #security').click();
  await see(rowsOf(page, 'Notices').getByText('Delivered'));
  await button(page, 'Add channel').click();
  await page.getByLabel('Send by').selectOption('webhook');
  await checkPage(page, 'teams-notices');

  await link(page, 'Members').click();
  await button(page, 'Owner: change the role of Operator').click();
  await page.getByRole('menuitemradio', { name: 'Viewer' }).click();
  await see(page.getByText('An organisation needs an owner.'));
  await button(page, 'Invite someone').click();
  await page.getByLabel('Role', { exact: true }).selectOption('viewer');
  await button(page, 'Create invitation').click();
  const invitation = await region(page, 'Invitation link').innerText();
  await checkPage(page, 'teams-members');

  await link(page, 'Audit log').click();
  await see(rowsOf(page, 'Audit log').getByText('invitation.create'));
  await checkPage(page, 'teams-audit');
  await page.getByLabel('Subject').selectOption('env');
  await page.reload();
  await see(rowsOf(page, 'Audit log').getByText('With the token CI'));
  expect(await rowsOf(page, 'Audit log').count()).toBe(1);

  await page.evaluate(() => localStorage.clear());
  await page.goto(invitation);
  await link(page, 'Sign in').click();
  await button(page, 'Sign in with GitHub').click();
  await see(page.getByText('Operator invites you to join Hives.'));
  await checkPage(page, 'teams-invitation');
  await button(page, 'Accept invitation').click();
  await link(page, 'Bookshop (sample)').click();
  await link(page, 'Environment variables').click();
  await see(page.getByText('DATABASE_URL'));
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0);
  await link(page, 'Deployment').click();
  await see(heading(page, 'Registry credentials'));
  expect(await page.getByRole('main').locator('button:enabled, input:enabled, textarea:enabled').count()).toBe(0);
  await page.goto(`${home}/settings/audit_log`);
  await see(heading(page, "Your role doesn't open this page"));

  await page.goto(`${origin}/account`);
  await see(page.getByText('vera@example.test'));
  const download = page.waitForEvent('download');
  await button(page, 'Export my data').click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8')).records.memberships).toHaveLength(2);
  await checkPage(page, 'account');
  await button(page, 'Delete account').click();
  await see(dialog.getByText('You leave Hives, which keeps its projects and credit.'));
  await dialog.getByRole('textbox').fill('vera');
  await checkPage(page, 'account-deletion');
  await button(dialog, 'Delete account').click();
  await see(page.getByText('Your account was deleted'));
  await see(heading(page, 'User not found.'));
});
