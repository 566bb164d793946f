import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { paths } from '../../web/navigation/paths.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { call, finish, startModelServer } from '../support/model-server.ts';
import { button, checkPage, region, rowsOf, see, signedIn } from './dashboard.ts';

test("a finding's page shows its patch and each check, and gives the diff", async () => {
  const edits = [{ file: 'app.js', old: 'eval(', new: 'JSON.parse(' }];
  const summary = 'Parses the input as JSON, <b>not</b> as code.';
  const model = await startModelServer((request) =>
    request.role === 'fixer' ? call('propose_fix', { summary, edits }) : finish(request),
  );
  onTestFinished(() => model.close());
  const settings = { ...model.env, AI_PRICE_INPUT: '0', AI_PRICE_OUTPUT: '0' };
  const { page, server } = await signedIn({ settings, permissions: ['clipboard-read', 'clipboard-write'] });
  const { client } = server;
  const project = await client.createProject(uploadOf({ 'app.js': flawedApp() }));
  const body = { kind: 'manual', num_agents: 1, max_steps: 5 };
  const { id: scan } = await client.ok(api.scans.create, { project }, { body });
  const [{ id: finding }] = (await client.ended({ project, scan })).findings;
  const { patch } = await client.ok(api.findings.get, { project, scan, finding });

  await page.goto(server.link.origin + paths.finding({ org: client.org, project, scan, finding }));
  await see(page.getByText(summary));
  await see(region(page, 'Diff').getByText('+  JSON.parse(req.query.run);'));
  const checks = await rowsOf(page, 'Checks of the patch').allInnerTexts();
  expect(checks.map((text) => text.trim().split('\n').at(-1))).toEqual(['Passed', 'Passed', 'Passed', 'Not run']);
  await checkPage(page, 'finding-patch');

  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe(patch.diff);
  await button(page, 'Copy diff').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(patch.diff);
});
