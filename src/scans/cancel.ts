import { sql } from 'kysely';
import { recordAction } from '../accounts/record-action.ts';
import type { Scan } from '../contract/index.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import { lockProject } from '../projects/queries.ts';
import { endScanDeployments } from './deployments/recorder.ts';
import { endScans } from './end.ts';
import { getScan } from './queries.ts';

/**
 * The caller holds the project's lock. The worker that runs the scan watches its row, from whichever process, and kills
 * the work with its calls in flight. False if the scan had ended.
 */
export async function cancelScan(tx: Tx, projectId: string, scanId: string): Promise<boolean> {
  const ended = await endScans(tx, sql`project_id = ${projectId} and id = ${scanId}`, { status: 'cancelled' });
  if (ended.length > 0) await endScanDeployments(tx, scanId);
  return ended.length > 0;
}

export function cancelByHand(db: Db, projectId: string, scanId: string, userId: string): Promise<Scan> {
  return db.transaction().execute(async (tx) => {
    await lockProject(tx, projectId);
    const wasRunning = await cancelScan(tx, projectId, scanId);
    const scan = await getScan(tx, projectId, scanId);
    if (wasRunning) await recordAction(tx, { projectId, userId, action: 'scan.cancel', target: scan.name });
    return scan;
  });
}

/** For a project that is about to be deleted. The caller holds its lock. */
export async function cancelScansOf(tx: Tx, projectId: string): Promise<void> {
  await endScans(tx, sql`project_id = ${projectId}`, { status: 'cancelled' });
}
