import { sql } from 'kysely';
import type { Scan } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { endScanDeployments } from './deployments/recorder.ts';
import { getScan } from './queries.ts';

/** The worker that runs the scan watches its row, from whichever process, and kills the work. */
export async function cancelScan(db: Db, projectId: string, scanId: string): Promise<Scan> {
  const { numUpdatedRows } = await db
    .updateTable('scans')
    .set({ status: 'cancelled', progress: null, finished_at: sql`now()` })
    .where('project_id', '=', projectId)
    .where('id', '=', scanId)
    .where('finished_at', 'is', null)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) await endScanDeployments(db, scanId);
  return getScan(db, projectId, scanId);
}
