import { readdir } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { runScan } from '../../src/scans/run.ts';
import { databases } from '../support/databases.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';
import { seedZip } from '../support/seed-zip.ts';
import { suiteServer } from '../support/server.ts';

describe.each(databases)('on %s', (database) => {
  const server = suiteServer(database);
  const scanFiles = async (files) => server.client.scan(await seedZip(server, files));

  test('a zip gives a traced finding with its path, fix and coverage', async () => {
    const scan = await scanFiles({ 'src/app.js': flawedApp(), 'test/app.test.js': flawedApp() });
    expect(scan).toMatchObject({
      name: 'Scan #1',
      status: 'completed',
      complete: true,
      progress: null,
      finding_counts: { critical: 1, high: 0, medium: 0, low: 0 },
      coverage: { files_read: 1, skipped_counts: [{ reason: 'test', count: 1, gap: false }] },
      findings: [{ file: 'src/app.js', line: 4, cwe: 94, evidence: 'traced', state: 'open', is_new: true }],
    });
    expect(await server.client.ok(api.scans.files, scan.params)).toMatchObject({
      read: ['src/app.js'],
      skipped: [{ reason: 'test' }],
    });

    const { steps, body, fix, help } = await server.client.ok(api.findings.get, {
      ...scan.params,
      finding: scan.findings[0].id,
    });
    const { kind, excerpt, line } = steps.at(-1);
    expect([steps[0].kind, kind]).toEqual(['source', 'sink']);
    expect(excerpt.lines[line - excerpt.first_line]).toContain('eval(req.query.run)');
    expect(body).toContain(fix.trim());
    expect(help).toBeTruthy();
    expect(await readdir(server.platform.folder.scratch)).toEqual([]);
  });

  test('NUL and half a surrogate pair in scanned code are stored as text', async () => {
    const code = flawedApp().replace('run);', 'run); // "\0"');
    const wide = Buffer.from(`\uFEFF// \ud800\n${flawedApp()}`, 'utf16le');
    const { findings } = await scanFiles({ 'nul.js': code, 'wide.js': wide });
    expect(findings.map(({ file }) => file)).toEqual(['nul.js', 'wide.js']);
    expect(findings[0].body).toContain('"\uFFFD"');
  });

  test('over a thousand findings are stored, matched and paged with none lost or doubled', async () => {
    const { client } = server;
    const appOf = (file) => flawedApp(...Array.from({ length: 50 }, (_, route) => `f${file}r${route}`));
    const files = Object.fromEntries(Array.from({ length: 21 }, (_, file) => [`app${file}.js`, appOf(file)]));
    const { params, findings } = await scanFiles(files);
    const ids = findings.map(({ id }) => id);
    expect(new Set(ids).size).toBe(1050);

    expect((await client.scan(params.project)).findings.map(({ id }) => id)).toEqual(ids);
    const pages = await client.pages(api.findings.listOfProject, params, { limit: 400, state: 'open' });
    expect(pages.flat().map(({ id }) => id)).toEqual(ids);
  });
});

describe('scanning', () => {
  const server = suiteServer('postgres');
  const scanFiles = async (files) => server.client.scan(await seedZip(server, files));

  test('a repeated job changes nothing', async () => {
    const scan = await scanFiles({ 'app.js': flawedApp() });
    await runScan(server.platform, scan.id, new AbortController().signal);
    expect(await server.client.ended(scan.params)).toEqual(scan);
  });

  test('a finding keeps its identity through a move, a fix and its return', async () => {
    const { client, db } = server;
    const first = await scanFiles({ 'app.js': flawedApp() });
    const [{ id }] = first.findings;
    const { project } = first.params;
    async function rescan(files) {
      await seedZip(server, files, project);
      await client.scan(project);
      return client.ok(api.findings.listOfProject, { project });
    }

    const moved = { 'package.json': '{}', 'src/main.js': `\n\n${flawedApp()}` };
    expect(await rescan(moved)).toMatchObject([{ id, state: 'open', file: 'src/main.js', line: 6, is_new: false }]);
    expect(await rescan({ 'README.md': 'No code' })).toMatchObject([{ id, state: 'open' }]);
    expect(await rescan({ ...moved, 'src/main.js': safeApp })).toMatchObject([{ id, state: 'fixed' }]);
    expect(await client.ok(api.findings.listOfProject, { project }, { query: { state: 'open' } })).toEqual([]);
    expect(await rescan(moved)).toMatchObject([{ id, state: 'reopened', is_new: true }]);

    expect((await client.ended(first.params)).findings).toMatchObject([{ id, file: 'app.js', line: 4 }]);
    const events = await db
      .selectFrom('finding_events')
      .select('state')
      .where('finding_id', '=', id)
      .orderBy('id')
      .execute();
    expect(events.map(({ state }) => state)).toEqual(['open', 'fixed', 'reopened']);
    const pages = await client.pages(api.scans.list, { project }, { limit: 3 });
    expect(pages.map((page) => page.map(({ number }) => number))).toEqual([
      [5, 4, 3],
      [2, 1],
    ]);
  });

  test('scans started together get their own numbers and share their findings', async () => {
    const project = await server.client.createProject(uploadOf({ 'app.js': flawedApp() }));
    const scans = await Promise.all([1, 2, 3].map(() => server.client.scan(project)));
    expect(scans.map(({ number }) => number).sort()).toEqual([1, 2, 3]);
    expect(await server.client.ok(api.findings.listOfProject, { project })).toHaveLength(1);
  });

  test.each([
    ['nothing to read', { 'main.hs': 'print(1)' }, 'nothing_to_scan', 'Nothing was scanned'],
    ['a bad config', { 'app.js': safeApp, '.proofline.yml': 'fail_on: often' }, 'source_error', 'fail_on'],
  ])('a scan of a source with %s fails with the reason', async (_case, files, reason, message) => {
    const failure = { fail_reason: reason, fail_message: expect.stringContaining(message) };
    expect(await scanFiles(files)).toMatchObject({ status: 'failed', complete: false, ...failure });
  });

  test("a scan that lacks a required layer keeps its findings, and isn't complete", async () => {
    const scan = await scanFiles({ 'app.js': flawedApp(), '.proofline.yml': 'require: [proof]' });
    expect(scan).toMatchObject({ status: 'completed', complete: false, findings: [{ file: 'app.js' }] });
    expect(scan.coverage.layers).toContainEqual(expect.objectContaining({ layer: 'proof', status: 'failed' }));
  });

  test.each([
    ['the config', { 'app.js': flawedApp(), '.proofline.yml': 'rules:\n  code-injection: off' }],
    ['a comment', { 'app.js': flawedApp().replace('run);', 'run); // proofline-ignore: staff only') }],
  ])('a scan calls a finding that %s silences dismissed, not fixed', async (_case, files) => {
    const { client } = server;
    const { params } = await scanFiles({ 'app.js': flawedApp() });
    await seedZip(server, files, params.project);
    expect(await client.scan(params.project)).toMatchObject({ complete: true, findings: [] });
    expect(await client.ok(api.findings.listOfProject, params)).toMatchObject([{ state: 'dismissed' }]);
  });

  test('a scan that ends after a later one changes no state', async () => {
    const { client, db, platform } = server;
    const { params } = await scanFiles({ 'app.js': flawedApp() });
    const late = { project_id: params.project, number: 2, kind: 'manual', request: '{}', status: 'pending' } as const;
    const { id } = await db.insertInto('scans').values(late).returning('id').executeTakeFirst();
    const latest = await client.scan(params.project);

    await client.ok(api.projects.replaceZip, params, { body: uploadOf({ 'app.js': safeApp }) });
    await runScan(platform, id, new AbortController().signal);
    expect(await client.ended({ ...params, scan: id })).toMatchObject({ complete: true, findings: [] });
    expect(await client.ok(api.findings.listOfProject, params)).toMatchObject([{ state: 'open', scan_id: latest.id }]);
  });

  test('a scan of the sample app is free, and takes either kind of budget', async () => {
    const { client } = server;
    const project = await client.createProject({ type: 'sample' });
    const agents = { kind: 'manual', num_agents: 15, max_steps: 15 };
    const start = (body) => client.send(api.scans.create, { project }, { body });
    expect(await client.ok(api.scans.cost, { project }, { body: agents })).toEqual({ scan_cost: '0' });
    expect((await start({ ...agents, budget: '1000000' })).body.error).toContain('either a budget');
    expect((await start({ kind: 'manual', budget: '-1' })).body.error).toContain('negative');
    expect((await start({ kind: 'manual', budget: '1000000' })).status).toBe(201);

    const scan = await client.ended({ project, scan: (await start(agents)).body.id });
    expect(scan).toMatchObject({ status: 'completed', complete: true });
    expect(scan.coverage.files_read).toBeGreaterThan(1);
    expect(scan.coverage.layers).toContainEqual({ layer: 'agents', status: 'not_requested' });
  });
});
