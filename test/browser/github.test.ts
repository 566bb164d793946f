import { expect, test } from 'vitest';
import { flawedApp } from '../support/flawed-app.ts';
import { suiteGitHub } from '../support/github/suite.ts';
import { button, checkPage, heading, link, rowsOf, see, signedIn } from './dashboard.ts';

const github = suiteGitHub();

test('the operator sets GitHub up with no restart, and a reader follows a link with no invitation', async () => {
  const { people } = github;
  const [acme, slow] = ['acme', 'slow'].map((login) => github.addAccount(login, 'Organization'));
  const [olive, ada] = ['olive', 'ada'].map((login) => github.addAccount(login));
  const shop = github.addRepository(acme, 'shop', { 'app.js': flawedApp() });
  shop.collaborators.set(olive, 'admin').set(ada, 'read');
  const blog = github.addRepository(acme, 'blog', { 'app.js': '' });
  blog.collaborators.set(olive, 'admin');
  people.browsing = olive;
  const { page, server } = await signedIn({ settings: { GITHUB_URL: github.url, DEFAULT_TIER: 'free' } });
  const { origin } = server.link;

  await link(page, 'Create Project').click();
  await see(heading(page, 'This server has no GitHub App yet'));
  await link(page, 'Set up GitHub').click();
  await page.getByLabel('GitHub organisation').fill('acme');
  await checkPage(page, 'github-setup');
  await button(page, 'Create the App on GitHub').click();
  await button(page, 'Link my identity').click();
  await see(page.getByText('olive signs in as the operator.'));
  expect(people.manifest).toMatchObject({
    path: '/organizations/acme/settings/apps/new',
    public: false,
    request_oauth_on_install: true,
    default_permissions: github.app.permissions,
  });
  await checkPage(page, 'github-setup-done');

  people.onInstall = () => github.install(acme, [shop, blog]);
  await button(page, 'Install the App').click();
  await see(rowsOf(page, 'Linked accounts').getByText('Active'));
  people.onInstall = async () => void people.installRequests.push({ account: slow, requester: olive });
  await button(page, 'Add a GitHub account').click();
  await see(page.getByText('Waiting for approval'));
  await checkPage(page, 'integrations');
  await button(page, 'Unlink slow').click();
  await button(page, 'Unlink').click();
  await page.getByText('Waiting for approval').waitFor({ state: 'detached' });

  await link(page, 'Overview').click();
  await see(rowsOf(page, 'Your other organisations').getByText('acme'));
  await checkPage(page, 'overview-shared');
  await link(page, 'Create Project').click();
  await page.getByRole('combobox', { name: 'Repository' }).selectOption('acme/shop');
  await checkPage(page, 'new-github-project');
  await button(page, 'Create Project').click();
  await see(heading(page, 'Deployment'));
  await link(page, 'Scans').click();
  await see(page.getByText("This project doesn't check pull requests in acme/shop"));

  await page.goto(page.url().replace(/\/projects\/.*/, ''));
  await see(page.getByText('no scans and no checks for acme/blog.'));
  await checkPage(page, 'overview-unscanned');

  await button(page, 'Switch organisation').click();
  await page.getByRole('menuitemradio', { name: 'acme' }).click();
  await see(heading(page, 'acme'));
  await link(page, 'acme/shop').click();
  await see(button(page, 'Start Scan'));
  await rowsOf(page, 'Scans').getByRole('link').click();
  await page.waitForURL('**/scans/*');
  const scanUrl = page.url();

  await page.goto(`${origin}/integrations/github/callback?code=x&installation_id=1&setup_action=install`);
  await see(page.getByText('GitHub has saved the installation.'));

  await page.evaluate(() => localStorage.clear());
  people.browsing = ada;
  await page.goto(`${origin}/login/github/callback?code=${people.grant(olive)}&state=planted`);
  await see(page.getByRole('alert').getByText("didn't start in this browser"));

  await page.goto(scanUrl);
  await see(button(page, 'Sign in with GitHub'));
  await checkPage(page, 'login-github');
  await button(page, 'Sign in with GitHub').click();
  await see(page.getByText('app.js:4').first());
  expect(page.url()).toBe(scanUrl);
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual(['token', 'user']);
  expect(await button(page, 'Scan again').count()).toBe(0);
});
