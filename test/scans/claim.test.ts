import { describe, expect, test } from 'vitest';
import { ensureOperator } from '../../src/accounts/operator.ts';
import { api } from '../../src/contract/index.ts';
import { addProject } from '../../src/projects/create.ts';
import { claimScan, failScan } from '../../src/scans/claim.ts';
import { recordReport } from '../../src/scans/record-report.ts';
import { watchScan } from '../../src/scans/watch.ts';
import { eventually, suiteServer } from '../support/server.ts';

function audited(skipped = []) {
  const coverage = { layers: [{ layer: 'engine', status: 'finished' }], filesRead: ['a.js'], linesRead: 1, skipped };
  return { report: { complete: true, findings: [], ignored: [], routes: [], coverage } };
}

describe('a claimed scan', () => {
  const server = suiteServer('postgres', { SCAN_CONCURRENCY: '0' });

  async function claimNewScan() {
    const project = await addProject(server.platform, await ensureOperator(server.db), {
      organisation_id: server.client.org,
      name: 'Shop',
      code_provider: 'sample',
    });
    const params = await server.client.startScan(project.id);
    return {
      params,
      claim: await claimScan(server.db, params.scan),
      read: () => server.client.ok(api.scans.get, params),
    };
  }

  test('progress is stored as it arrives, until a later claim takes over', async () => {
    const { claim, read } = await claimNewScan();
    const watch = watchScan(server.platform, claim);
    for (const progress of [
      { phase: 'read', done: 3, total: 9 },
      { phase: 'trace', done: 1, total: 4 },
    ] as const) {
      watch.onProgress(progress);
      await eventually(async () => expect((await read()).progress).toEqual(progress));
    }
    expect(watch.lost.aborted).toBe(false);

    await claimScan(server.db, claim.id);
    await eventually(() => expect(watch.lost.aborted).toBe(true));
    await watch.stop();
    await failScan(server.db, claim, 'crashed', 'Too late');
    expect((await read()).status).toBe('running');
  });

  test('a report that arrives after a cancel is dropped', async () => {
    const { params, claim, read } = await claimNewScan();
    await server.client.ok(api.scans.cancel, params);
    await recordReport(server.db, claim, audited());
    expect(await read()).toMatchObject({ status: 'cancelled', complete: false, coverage: null });
    expect(await server.client.ok(api.scans.files, params)).toEqual({ read: [], skipped: [] });
  });

  test("a gap in one file means that the scan isn't complete", async () => {
    const { claim, read } = await claimNewScan();
    await recordReport(server.db, claim, audited([{ path: 'a.js', reason: 'syntax_error' }]));
    expect(await read()).toMatchObject({ status: 'completed', complete: false });
  });
});
