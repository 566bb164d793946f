import { expect, test } from 'vitest';
import { requirePackages } from '../support/programs.ts';
import {
  button,
  checkPage,
  chooseZip,
  heading,
  link,
  region,
  rowsOf,
  see,
  signedIn,
  startScan,
  zipOf,
} from './dashboard.ts';

requirePackages('bubblewrap', 'postgresql');

const hives = {
  'package.json': JSON.stringify({ dependencies: { express: '5.3.0', pg: '8.23.1' } }),
  'compose.yml': 'services:\n  db: { image: postgres }\n  mail: { image: mailhog/mailhog }\n',
  'schema.sql': "create table hives (name text, yard text); insert into hives values ('Clover', 'north');",
  'server.js': `const express = require('express');
const { Pool } = require('pg');
const db = new Pool();
const app = express();
console.log('Using the key', process.env.API_KEY);

app.get('/', (req, res) => res.send('<a href="/hives?yard=north">North</a> <a href="/hello?name=Ada">Hello</a>'));
app.get('/hello', (req, res) => res.send(\`<h1>Hello, \${req.query.name}</h1>\`));
app.get('/hives', async (req, res) => {
  const { rows } = await db.query(\`select name from hives where yard = '\${req.query.yard}'\`);
  res.json(rows);
});
app.get('/notes', async (req, res) => res.json((await db.query('select * from notes')).rows));
app.listen(process.env.PORT);
`,
};

/** How this machine's npm reaches its registry. */
const registrySettings = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(HOME|NODE_EXTRA_CA_CERTS|npm_config_registry)$/i.test(name)),
);

test('an app with dependencies and PostgreSQL is set up, tested, and has its flaws confirmed', async () => {
  const { page } = await signedIn({ settings: registrySettings });
  const field = (name) => page.getByRole('textbox', { name: new RegExp(`^${name}\\W*$`) });
  await link(page, 'Scan from a zip file').click();
  await chooseZip(page, 'hives.zip', zipOf(hives));
  await button(page, 'Create Project').click();
  await see(page.getByText(/mail can't run/));
  expect(await field('Install script').inputValue()).toBe('npm install');
  expect(await page.getByRole('checkbox', { name: 'PostgreSQL' }).isChecked()).toBe(true);

  await link(page, 'Environment variables').click();
  await button(page, 'Find names in the code').click();
  await button(page, 'Edit API_KEY').click();
  await field('Value').fill('sk-4f9a-secret');
  await checkPage(page, 'env');
  await button(page, 'Save').click();
  await see(rowsOf(page, 'Environment variables').getByText('Set', { exact: true }));

  await link(page, 'Flags').click();
  await button(page, 'Add a flag').click();
  await field('Name').fill('Private note');
  await field('Setup script').fill(`psql -c "create table notes as select '$FLAG' as text"`);
  await checkPage(page, 'flags');
  await button(page, 'Save').click();
  await see(rowsOf(page, 'Flags').getByText('Nobody may see it'));

  // A first try with no install, which fails.
  await link(page, 'Deployment').click();
  await field('Install script').fill('');
  await field('Migrations').fill('psql -f schema.sql');
  await button(page, 'Test deployment').click();
  await see(page.getByText(/express isn't installed/));
  await see(region(page, 'Deployment log').getByText(/INSERT 0 1/));
  await button(page, 'Add a test login').click();
  await checkPage(page, 'deployment');
  await button(page, 'Remove user').click();

  await startScan(page);
  await see(page.getByText('All deployments failed to launch'));
  await see(button(page, 'SQL injection'));
  await link(page, 'View error logs').click();
  await see(region(page, 'Last lines').getByText(/Cannot find module 'express'/));
  await checkPage(page, 'deployment-error');
  await link(page, 'View the script').click();
  await see(region(page, 'Every step, in order').getByText(/psql -f schema\.sql/));

  await link(page, 'Edit the deployment instructions').click();
  await field('Install script').fill('npm install');
  await button(page, 'Save instructions').click();
  await see(page.getByText('Instructions saved'));
  await startScan(page);
  await link(page, 'Follow the logs').click();
  page.setDefaultTimeout(120_000);
  await see(region(page, 'Deployment log').getByText(/added \d+ packages/));
  await see(region(page, "The app's output").getByText('Using the key [masked]'));
  await link(page, 'Back to scan').click();
  await see(button(page, 'Scan again'));
  await see(page.getByText('Completed'));
  await see(link(page, 'View runtime logs'));
  await see(rowsOf(page, 'Findings').getByText('Confirmed').nth(2));
  await checkPage(page, 'scan-confirmed');

  await button(page, 'SQL injection').click();
  await link(page, 'View the finding').click();
  expect(await region(page, 'Request').innerText()).toMatch(/^GET \/hives\?yard=/);
  expect(await region(page, 'Try it on your own local copy').innerText()).toMatch(/^curl .*localhost:3000\/hives/);

  await link(page, 'Findings').click();
  await link(page, /cross-site|XSS/i).click();
  await see(heading(page, 'Proof'));
  const screenshot = page.getByRole('img', { name: /page in Chromium/ });
  expect(await screenshot.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(0);
  await checkPage(page, 'finding-confirmed');
}, 400_000);
