import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { runScan } from '../../src/scans/run.ts';
import { databases, newStorage } from '../support/databases.ts';
import { serveFlawedRepository } from '../support/fixtures.ts';
import { isAlive, spawnCommand, spawnServer } from '../support/process.ts';
import { eventually, startTestServer } from '../support/server.ts';

const GIT_ALLOWED_HOSTS = '127.0.0.1';

/** A scan that stays in its fetch until `git.release()`. */
async function startHeldScan(client) {
  const git = await serveFlawedRepository('127.0.0.1');
  const project = await client.createProject({ type: 'public_repository', name: 'Shop', repository_url: git.url });
  git.hold();
  return { git, params: await client.startScan(project) };
}

async function scanProcessOf(server, count = 1): Promise<number> {
  return (await server.logged('Scan started', count)).at(-1).scanPid;
}

const untilDead = (pid) => eventually(() => expect(isAlive(pid)).toBe(false));

describe.each(databases)('on %s', (database) => {
  test("a killed server's scan dies with it, and finishes once after the restart", async () => {
    const environment = { ...(await newStorage(database)), GIT_ALLOWED_HOSTS };
    const first = await spawnServer(environment);
    const { git, params } = await startHeldScan(first.client);
    const scanProcess = await scanProcessOf(first);
    await eventually(() => expect(git.waiting()).toBe(1));

    await first.stop('SIGKILL');
    await untilDead(scanProcess);
    await eventually(() => expect(git.waiting()).toBe(0));

    git.release();
    const { client } = await spawnServer(environment);
    expect(await client.ended(params)).toMatchObject({
      status: 'completed',
      complete: true,
      findings: [{ file: 'app.js' }],
    });
    expect(await client.ok(api.findings.listOfProject, params)).toHaveLength(1);
    expect(await readdir(join(environment.DATA_DIR, 'tmp'))).toEqual([]);
  }, 120_000);
});

test('a cancel in one process kills the work in another, and so does deleting the project', async () => {
  const environment = { ...(await newStorage('postgres')), GIT_ALLOWED_HOSTS };
  const { client } = await spawnServer({ ...environment, SCAN_CONCURRENCY: '0' });
  const neverRun = await startHeldScan(client);
  expect(await client.ok(api.scans.cancel, neverRun.params)).toMatchObject({ status: 'cancelled' });

  const worker = spawnCommand('worker', environment);
  const { git, params } = await startHeldScan(client);
  const scanProcess = await scanProcessOf(worker);
  await eventually(() => expect(git.waiting()).toBe(1));
  expect(await client.ok(api.scans.get, params)).toMatchObject({ status: 'running', progress: { phase: 'fetch' } });

  const cancelled = await client.ok(api.scans.cancel, params);
  expect(cancelled).toMatchObject({ status: 'cancelled', complete: false, progress: null });
  await untilDead(scanProcess);
  await eventually(() => expect(git.waiting()).toBe(0));
  await worker.logged('Scan ended');
  expect(await client.ok(api.scans.cancel, params)).toEqual(cancelled);

  await client.startScan(params.project);
  const next = await scanProcessOf(worker, 2);
  await client.ok(api.projects.delete, params);
  await untilDead(next);

  expect((await client.ok(api.scans.get, neverRun.params)).started_at).toBeNull();
  expect((await worker.stop('SIGTERM')).code).toBe(0);
});

test('a clean stop hands the scan back, and one crash costs it nothing', async () => {
  const environment = { ...(await newStorage('postgres')), GIT_ALLOWED_HOSTS };
  const { client } = await spawnServer({ ...environment, SCAN_CONCURRENCY: '0' });
  const first = spawnCommand('worker', environment);
  const { git, params } = await startHeldScan(client);
  const scanProcess = await scanProcessOf(first);
  expect((await first.stop('SIGTERM')).code).toBe(0);
  expect(isAlive(scanProcess)).toBe(false);
  expect(await client.ok(api.scans.get, params)).toMatchObject({ status: 'pending', progress: null });

  const second = spawnCommand('worker', environment);
  process.kill(await scanProcessOf(second), 'SIGKILL');
  await scanProcessOf(second, 2);
  git.release();
  expect(await client.ended(params)).toMatchObject({ status: 'completed', findings: [{ file: 'app.js' }] });
});

async function startServerWith(settings) {
  const server = await startTestServer({ ...(await newStorage('postgres')), GIT_ALLOWED_HOSTS, ...settings });
  onTestFinished(server.close);
  return server;
}

test.each([
  [
    { SCAN_MEMORY_MB: '32' },
    'The scan crashed 3 times. It needed more than the 32 MB of memory set by SCAN_MEMORY_MB.',
  ],
  [{ SCAN_TIMEOUT_SECONDS: '1' }, 'The scan was stopped at the 1 s limit set by SCAN_TIMEOUT_SECONDS.'],
])('a scan past %j fails, and says so', async (settings, message) => {
  const { client } = await startServerWith(settings);
  const { params } = await startHeldScan(client);
  expect(await client.ended(params)).toMatchObject({ status: 'failed', fail_reason: 'crashed', fail_message: message });
});

test('a scan that keeps losing its worker is given up', async () => {
  const { client, db, platform } = await startServerWith({ SCAN_CONCURRENCY: '0' });
  const params = await client.startScan(await client.createProject({ type: 'sample' }));
  await db.updateTable('scans').set({ status: 'running', interruptions: 4 }).execute();
  await runScan(platform, params.scan, new AbortController().signal);
  expect(await client.ended(params)).toMatchObject({
    status: 'failed',
    fail_message: expect.stringContaining('5 times'),
  });
});
