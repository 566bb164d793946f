import { expect, test } from 'vitest';
import { githubCallbacks } from '../../src/contract/index.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { PullRequest } from '../support/github/pull-request.ts';
import { suiteGitHub } from '../support/github/suite.ts';
import { eventually } from '../support/server.ts';
import { button, checkPage, heading, link, openDashboard, rowsOf, see } from './dashboard.ts';

const github = suiteGitHub();

test("an admin follows a check's link, sees what is new, passes it and changes the settings", async () => {
  const olive = github.addAccount('olive');
  const shop = github.addRepository(olive, 'shop', { 'old.js': flawedApp('old') });
  github.people.browsing = olive;
  const { page, server } = await openDashboard({ settings: github.settings });
  github.webhookUrl = `${server.link.origin}/api/github/webhooks`;
  github.people.manifest = { callback_urls: [server.link.origin + githubCallbacks.login] };
  await github.install(olive, [shop]);
  const pull = new PullRequest(github, shop, olive);
  const ignored = flawedApp('quiet').replace(/eval.*/, '$& // proofline-ignore: only admins reach it');
  await pull.open({ 'new.js': flawedApp('new'), 'quiet.js': ignored });
  const concludes = (conclusion: string) => eventually(() => expect(pull.check?.conclusion).toBe(conclusion));
  await concludes('failure');

  await page.goto(pull.check.details_url);
  await page.getByRole('button', { name: /GitHub/ }).click();
  await see(page.getByText('Pull request #1 into main'));
  await see(page.getByText('Added ignore: only admins reach it'));
  await see(rowsOf(page, 'Findings').getByText('new.js:4'));
  expect(await rowsOf(page, 'Findings').count()).toBe(1);
  await page.getByText('Pass this check').click();
  await page.getByRole('textbox', { name: 'Reason' }).fill('Hotfix for the outage');
  await checkPage(page, 'check-failing');
  await button(page, 'Allow the merge').click();
  await see(page.getByText('olive passed the check: Hotfix for the outage'));
  await concludes('neutral');

  await link(page, 'Checks').click();
  await page.getByRole('checkbox', { name: 'Report only' }).check();
  await button(page, 'Save').click();
  await see(rowsOf(page, 'Decisions').getByText('olive turned report-only mode on'));
  await see(rowsOf(page, 'Decisions').getByText('Hotfix for the outage'));
  await checkPage(page, 'checks');

  // The default branch still has its flaw, so a clean pull request must not be called free of issues.
  await pull.push({ 'new.js': safeApp });
  await concludes('success');
  await page.goto(pull.check.details_url);
  await see(heading(page, 'No new issues'));
  await link(page, 'Findings').click();
  await see(rowsOf(page, 'Findings').getByText('old.js:4'));
  expect(await rowsOf(page, 'Findings').count()).toBe(1);
});
