import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { flawedApp } from '../support/flawed-app.ts';
import {
  button,
  checkPage,
  chooseZip,
  heading,
  link,
  rowsOf,
  see,
  signedIn,
  startScan,
  uploadAndScan,
  zipOf,
} from './dashboard.ts';

test('a sign-in link leads through an upload and a scan to a finding', async () => {
  const { page } = await signedIn({ database: 'embedded', permissions: ['clipboard-read', 'clipboard-write'] });
  await see(page.getByText('No zip upload projects found.'));
  await checkPage(page, 'overview-empty');

  await link(page, 'Scan from a zip file').click();
  await chooseZip(page, 'shop.zip', zipOf({ 'src/app.js': flawedApp(), 'test/app.test.js': flawedApp() }));
  await checkPage(page, 'new-zip');
  await button(page, 'Create Project').click();
  await see(page.getByText('Proofline needs to know how to start this app'));
  await link(page, 'Scans').click();
  await see(heading(page, "This project hasn't been scanned"));
  await checkPage(page, 'scans-empty');

  await startScan(page);
  await see(button(page, 'Scan again'));
  await button(page, /^Tests.*1.*Left out$/).click();
  await see(page.getByText('test/app.test.js'));
  await button(page, 'Code injection').click();
  await see(heading(page, 'Fix'));
  expect(await rowsOf(page, 'Findings').count()).toBe(1);
  await checkPage(page, 'scan');

  await link(page, 'View the finding').click();
  await see(heading(page, 'What an outsider can do'));
  const sink = rowsOf(page, 'How the input gets there').last();
  expect(await sink.innerText()).toContain('src/app.js:4');
  expect(await sink.getByRole('mark').innerText()).toBe('eval(req.query.run)');
  expect(await page.title()).toBe('Code injection · shop.zip · Proofline');
  await button(page, 'More about this kind of flaw').click();
  await checkPage(page, 'finding');

  await button(page, 'Copy as Markdown').click();
  await see(page.getByText('Copied as Markdown'));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('`src/app.js:4`');

  await page.reload();
  await link(page, 'Back to scan').click();
  await see(heading(page, 'Scan #1'));
  await link(page, 'Scans').click();
  await see(rowsOf(page, 'Scans').getByText('1 critical'));
  await checkPage(page, 'scans');
  await link(page, 'Proofline home').click();
  await see(link(rowsOf(page, 'Zip Uploads'), 'shop.zip'));
  expect(await button(page, 'Scan the sample app').count()).toBe(0);
  await checkPage(page, 'overview');
});

test('one press on the empty overview scans the sample, and the keyboard alone reaches a finding', async () => {
  const { page } = await signedIn();
  await button(page, 'Scan the sample app').press('Enter');
  await see(button(page, 'Scan again'));
  await see(page.getByText('Completed'));
  const findings = rowsOf(page, 'Findings');
  await see(findings.nth(4));
  const places = await findings.getByText(/^src\/.*:\d+$/).allInnerTexts();
  expect(places.sort()).toEqual([
    'src/routes/chapters.js:11',
    'src/routes/shop.js:11',
    'src/routes/shop.js:20',
    'src/store/books.js:8',
    'src/store/covers.js:5',
  ]);

  await button(page, 'Command injection').press('Enter');
  await button(page, 'SQL injection').press('Space');
  expect(await findings.getByRole('button', { expanded: true }).allInnerTexts()).toEqual(['SQL injection']);
  await checkPage(page, 'sample-scan');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);

  const steps = rowsOf(page, 'How the input gets there');
  expect(await steps.first().innerText()).toContain('src/routes/books.js:7');
  expect(await steps.last().innerText()).toContain('src/store/books.js:8');
  await see(page.getByRole('main').and(page.locator(':focus')));
  await checkPage(page, 'sample-finding');
});

test('hostile names and code stay text on every page', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const code = `</code><script>alert(2)</script> \`\`\` ![a](/b) [c](javascript:alert(3)) \u202e`;
  const file = `${markup} [d](e) {{count}} $t(common.cancel) ${'long'.repeat(30)}.js`;
  const { page } = await signedIn();
  await uploadAndScan(page, `${markup}.zip`, { [file]: flawedApp().replace('run);', `run); // ${code}`) });

  async function expectOnlyText(...texts) {
    const main = page.getByRole('main');
    for (const text of texts) expect(await main.innerText()).toContain(text);
    expect(await main.locator('img, script, a[href^="javascript"], a[href$="/e"]').count()).toBe(0);
  }
  const shownCode = code.replace('\u202e', '‹U+202E›');

  await button(page, 'Code injection').click();
  await button(page, /^Read 1 file/).click();
  await see(rowsOf(page, 'Coverage').getByText(file));
  await expectOnlyText(file, shownCode);
  await checkPage(page, 'hostile-scan');

  await link(page, 'View the finding').click();
  await see(heading(page, 'How to fix it'));
  await expectOnlyText(file, shownCode);
  await checkPage(page, 'hostile-finding');

  await link(page, `${markup}.zip`).click();
  await see(heading(page, `${markup}.zip`));
  await expectOnlyText(markup);
});

test('a slow upload shows its progress and can be stopped, and a long list comes a page at a time', async () => {
  const { page } = await signedIn();
  const network = await page.context().newCDPSession(page);
  const limitUploads = (uploadThroughput) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  const routes = Array.from({ length: 103 }, (_, index) => `run${index}`);

  await link(page, 'Scan from a zip file').click();
  await chooseZip(page, 'large.zip', zipOf({ 'app.js': flawedApp(...routes), 'photo.jpg': randomBytes(4_000_000) }));
  await limitUploads(30_000);
  await button(page, 'Create Project').click();
  await see(page.getByRole('progressbar', { name: 'Uploading' }).and(page.locator(':not([aria-valuenow="0"])')));
  await checkPage(page, 'uploading');
  await button(page, 'Stop the upload').click();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  expect(await page.getByRole('main').getByRole('alert').count()).toBe(0);

  await limitUploads(-1);
  await button(page, 'Create Project').click();
  await startScan(page);
  await see(page.getByText('103 critical'));
  await see(button(page, 'Show more'));
  expect(await rowsOf(page, 'Findings').count()).toBe(100);
  await button(page, 'Show more').click();
  await see(rowsOf(page, 'Findings').nth(102));
  expect(await button(page, 'Show more').count()).toBe(0);

  await link(page, 'Proofline home').click();
  await see(link(page, 'large.zip').and(page.getByRole('main').getByRole('link')));
  expect(await rowsOf(page, 'Zip Uploads').count()).toBe(1);
});

test('a French browser gets French, and fetches no other language', async () => {
  const { page } = await signedIn({ locale: 'fr-CH' });
  await link(page, 'Analyser un fichier zip').click();
  const buffer = zipOf({ 'app.js': flawedApp(), 'empty.js': 'export {};' });
  await page.getByLabel('Déposez un zip ici').setInputFiles({ name: 'été.zip', mimeType: 'application/zip', buffer });
  await button(page, 'Créer un projet').click();
  await button(page, 'Lancer une analyse').click();
  await button(page.getByRole('dialog'), 'Lancer une analyse').click();
  await see(button(page, /^Lecture de 2 fichiers/));
  await see(page.getByText('1 critique', { exact: true }));
  await checkPage(page, 'french-scan');

  await link(page, 'Failles').click();
  await link(page, 'Code injection').click();
  await see(heading(page, 'Comment corriger'));
  await see(page.getByText(/^(maintenant|il y a \d+ \w+)$/).first());
  await checkPage(page, 'french-finding');

  expect(await page.locator('html').getAttribute('lang')).toBe('fr');
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(fetched.flatMap((address) => /\/assets\/(en|fr)-/.exec(address)?.[1] ?? [])).toEqual(['fr']);
});
