import { expect, test } from 'vitest';
import { api, pathOf } from '../../src/contract/index.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { suiteChecks } from '../support/github/checks-suite.ts';
import { zipForm } from '../support/server.ts';
import { entriesOf, writeZip } from '../support/zip-writer.ts';

const { server, served, settled, reviewer, addRepository, github } = suiteChecks('postgres', { DEFAULT_TIER: 'free' });

test("a project's threshold decides its checks, and pushes aren't scanned once that is off", async () => {
  const { open, call, org, project, repository } = await served({ 'app.js': safeApp });
  const redirect = flawedApp().replace('eval(', 'res.redirect(');
  const pull = await open({ 'new.js': redirect });
  expect(pull.check.conclusion).not.toBe('failure');

  const writer = await server.signIn(reviewer);
  for (const body of [{ fail_on: 'critical' }, { automatic_budget: '100000' }]) {
    expect((await writer.send(api.projects.update, { org, project }, { body })).status).toBe(403);
  }
  await call(api.projects.update, {}, { fail_on: 'low', scan_on_push: false });
  await pull.rerun();
  await settled();
  expect(pull.check.conclusion).toBe('failure');

  const before = await call(api.scans.list);
  await github.send('push', { repository, ref: 'refs/heads/main', after: pull.head, deleted: false });
  await settled();
  expect(await call(api.scans.list)).toHaveLength(before.length);
});

test('an installation makes no more projects than its tier allows', async () => {
  const first = addRepository({ 'app.js': safeApp });
  const second = github.addRepository(first.owner, 'second', { 'app.js': safeApp });
  await github.install(first.owner, [first, second]);
  await settled();
  const named = server.db.selectFrom('projects').select('name').where('name', 'like', `${first.owner.login}/%`);
  expect(await named.execute()).toEqual([{ name: `${first.owner.login}/shop` }]);
});

test('a zip comes back as it was sent, and bad settings change nothing', async () => {
  const { client } = server;
  const zip = writeZip(entriesOf({ 'app.js': safeApp }));
  const project = await client.createProject(zipForm(zip, 'ruche été.zip'));
  expect(await client.ok(api.projects.getZip, { project })).toEqual({ name: 'ruche été.zip' });
  const reply = await client.fetch(pathOf(api.projects.downloadZip, { org: client.org, project }));
  expect(reply.headers.get('content-type')).toBe('application/zip');
  expect(reply.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(Buffer.from(await reply.arrayBuffer())).toEqual(Buffer.from(zip));

  for (const bad of [{ branch: 'main' }, { automatic_budget: '-1' }, { automatic_budget: 5 }, { schedule: 'hourly' }]) {
    const { status, body } = await client.send(api.projects.update, { project }, { body: { name: 'Lost', ...bad } });
    expect([status, body.error]).toEqual([400, expect.stringContaining(Object.keys(bad)[0])]);
  }
  const saved = await client.ok(api.projects.update, { project }, { body: { automatic_budget: '250000' } });
  expect(saved).toMatchObject({ name: 'ruche été.zip', automatic_budget: '250000' });
});
