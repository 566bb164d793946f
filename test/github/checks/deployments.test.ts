import { expect, test } from 'vitest';
import { api } from '../../../src/contract/index.ts';
import { scanOf, suiteChecks } from '../../support/github/checks-suite.ts';
import { requirePackages } from '../../support/programs.ts';
import { adaLogin, logOf, runnableApp } from '../../support/runnable-app.ts';

requirePackages('bubblewrap');
const { github, server, served, settled, reader, reviewer } = suiteChecks('postgres');

test("automatic scans deploy once that has worked, and a fork's gets secrets only if an owner opts in", async () => {
  const { open, call, org, project } = await served(runnableApp.fixed);
  await call(api.env.create, {}, { name: 'API_KEY', value: 'sk-4f9a-secret' });
  const writer = await server.signIn(reviewer);
  const deploymentsOf = (pull) => call(api.scans.deployments, scanOf(pull.check));
  async function outputOf(pull) {
    await settled();
    const [{ id }] = await deploymentsOf(pull);
    return logOf(writer, { org, project, ...scanOf(pull.check), deployment: id });
  }

  // These apps print what they were given and exit, which spares the tests a crawl.
  const printing = { 'server.js': "console.log('key:', process.env.API_KEY ?? 'none'); process.exit(1);" };
  const own = await open(printing);
  expect(await call(api.projects.get)).toMatchObject({ status: 'ready', has_deployed: false });
  expect(await deploymentsOf(own)).toEqual([]);

  await call(api.testDeployments.create);
  await server.idle(['deployment.test']);
  await call(api.projects.update, {}, { deployment_instructions: { start: 'node server.js', login: adaLogin } });
  await own.rerun();
  expect(await outputOf(own)).toBe('key: [masked]\n');
  expect(own.check).toMatchObject({
    conclusion: 'neutral',
    output: { title: expect.stringContaining("proof didn't finish") },
  });

  const forked = await open(printing, { by: reader, fork: github.addRepository(reader, 'shop') });
  expect(await deploymentsOf(forked)).toEqual([]);
  await forked.press(reviewer, 'Approve this commit');
  expect(await outputOf(forked)).toBe('key: none\n');
  expect(forked.check.output.summary).toContain('gets no secrets');

  const body = { share_secrets_with_forks: true };
  expect((await writer.send(api.projects.update, { org, project }, { body })).status).toBe(403);
  await call(api.projects.update, {}, body);
  await forked.rerun();
  expect(await outputOf(forked)).toBe('key: [masked]\n');
}, 180_000);
