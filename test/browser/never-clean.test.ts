import { expect, test } from 'vitest';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { gitBackend, repositoryWith, serveOnLoopback } from '../support/repository.ts';
import {
  button,
  checkPage,
  chooseZip,
  expectNotClean,
  heading,
  link,
  region,
  rowsOf,
  see,
  signedIn,
  startScan,
  uploadAndScan,
  zipOf,
} from './dashboard.ts';

/** Signs in and makes a project of a repository that the test serves. */
async function openRepositoryProject(listener, options = {}) {
  // Creating the project reads its code too, and that isn't what these tests hold up.
  let answer = (_request, reply) => reply.writeHead(404).end();
  const host = `127.0.0.1:${(await serveOnLoopback((request, reply) => answer(request, reply))).port}`;
  const dashboard = await signedIn({ settings: { GIT_ALLOWED_HOSTS: host }, ...options });
  const { page } = dashboard;
  await link(page, 'Create Project').click();
  await page.getByRole('tab', { name: 'Public Repository' }).click();
  await page.getByRole('textbox', { name: 'Repository URL' }).fill(`http://${host}/app.git`);
  await page.keyboard.press('Enter');
  await see(heading(page, 'Deployment'));
  await link(page, 'Scans').click();
  await see(heading(page, 'app'));
  answer = listener;
  return dashboard;
}

test('a refused source shows its cause, and a zip with nothing readable fails', async () => {
  const { page } = await signedIn({ expectedFailures: /400/ });
  await link(page, 'Create Project').click();
  await page.getByRole('tab', { name: 'Public Repository' }).click();
  await page.getByRole('textbox', { name: 'Repository URL' }).fill('not an address');
  await page.getByRole('textbox', { name: 'Project name' }).fill('Shop');
  await button(page, 'Create Project').click();
  await see(page.getByRole('alert').getByText(/https/));
  await checkPage(page, 'new-repository');

  await page.getByRole('tab', { name: 'Zip Folder' }).click();
  await button(page, 'Create Project').click();
  await see(page.getByRole('alert').getByText('Choose a zip file first.'));
  const zip = zipOf({ 'notes.txt': 'Buy ink', 'tool.hs': 'print(1)' });
  await chooseZip(page, 'cut.zip', zip.subarray(0, 60));
  await button(page, 'Create Project').click();
  await see(page.getByRole('alert').getByText(/The zip is corrupt/));
  await checkPage(page, 'zip-refused');

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'notes.zip'));
      return transfer;
    },
    [...zip],
  );
  await page.getByText('cut.zip').dispatchEvent('drop', { dataTransfer });
  await see(page.getByText('notes.zip'));
  await button(page, 'Create Project').click();
  await startScan(page);
  await see(region(page, 'This scan failed'));
  await see(page.getByText("The scan failed, so it can't tell whether this code has flaws."));
  await expectNotClean(page);
  await checkPage(page, 'scan-failed');

  await link(page, 'Findings').click();
  await see(region(page, 'The last scan failed'));
  await see(page.getByText('No finding is on record.'));
  await expectNotClean(page);
  await checkPage(page, 'findings-failed');
});

test('a scan with a gap is incomplete, and names the file', async () => {
  const { page } = await signedIn();
  await uploadAndScan(page, 'broken.zip', { 'fine.js': 'export const a = 1;', 'broken.js': 'function ( {{ ]] = ;' });
  await see(region(page, 'This scan is incomplete').getByText("1 file couldn't be fully analysed"));
  await see(rowsOf(page, 'Coverage').filter({ hasText: 'Syntax errors' }).getByText('broken.js'));
  await see(page.getByText('The rest is unchecked.'));
  await expectNotClean(page);
  await checkPage(page, 'scan-incomplete');

  await link(page, 'Scans').click();
  await see(rowsOf(page, 'Scans').getByText('Incomplete'));
  await expectNotClean(page);
});

test('a running scan shows its phase, reports a lost server and a failed cancel, and stops when cancelled', async () => {
  // A git server that never answers keeps the scan running until it is stopped.
  const fetches = [];
  const { page } = await openRepositoryProject((request) => fetches.push(request.socket), {
    expectedFailures: /ERR_INTERNET_DISCONNECTED/,
  });
  await startScan(page);
  await see(page.getByRole('status').getByText('Getting the code'));
  await expectNotClean(page);
  await checkPage(page, 'scan-running');

  await page.context().setOffline(true);
  await button(page, 'Cancel Scan').click();
  await see(page.getByRole('alert').getByText('Failed to cancel the scan'));
  await see(heading(page, 'This page may be out of date'));
  await checkPage(page, 'scan-offline');
  await page.context().setOffline(false);
  await heading(page, 'This page may be out of date').waitFor({ state: 'detached' });

  await button(page, 'Cancel Scan').click();
  await see(region(page, 'This scan was cancelled'));
  expect(await button(page, 'Cancel Scan').count()).toBe(0);
  await expect.poll(() => fetches.map((socket) => socket.destroyed), { timeout: 40_000 }).toEqual([true]);
  await expectNotClean(page);
  await checkPage(page, 'scan-cancelled');
});

test("a repository's finding is fixed by a later commit, and only then is a scan clean", async () => {
  const repository = repositoryWith({ 'app.js': flawedApp() });
  const { page } = await openRepositoryProject(gitBackend(repository.root));
  await startScan(page);
  await see(button(page, 'Code injection'));
  await see(button(page, 'Scan again'));
  expect(await heading(page, 'No issues found').count()).toBe(0);

  const commit = repository.commit({ 'app.js': safeApp });
  await startScan(page, 'Scan again');
  await see(heading(page, 'No issues found'));
  await see(page.getByText(commit.slice(0, 7)));
  await checkPage(page, 'scan-clean');

  await link(page, 'Findings').click();
  await see(page.getByText('No finding is in this state.'));
  await button(page, /^Fixed/).click();
  await see(rowsOf(page, 'Findings').getByText('Fixed'));
  await checkPage(page, 'findings');
  expect(new URL(page.url()).search).toBe('?state=fixed');
});
