import type { Selectable } from 'kysely';
import { z } from 'zod';
import type { Page, PageQuery, Scan, ScanFiles } from '../contract/index.ts';
import type { Db, Tables } from '../platform/database/tables.ts';
import { readCursor, toPage } from '../platform/paging.ts';
import { notFound } from '../platform/request-error.ts';
import { chargeOf } from './charge.ts';

export type ScanRow = Selectable<Tables['scans']>;

export function toScan(row: ScanRow): Scan {
  const { critical = 0, high = 0, medium = 0, low = 0 } = row.finding_counts;
  return {
    id: row.id,
    project_id: row.project_id,
    number: row.number,
    name: `Scan #${row.number}`,
    kind: row.kind,
    change: row.change && { pull_request: row.change.pull_request, base_branch: row.change.base_branch },
    status: row.status,
    fail_reason: row.fail_reason,
    fail_message: row.fail_message,
    created_at: row.created_at.toISOString(),
    started_at: row.started_at?.toISOString() ?? null,
    finished_at: row.finished_at?.toISOString() ?? null,
    git_branch: row.git_branch,
    git_commit: row.git_commit,
    progress: row.progress,
    complete: row.complete,
    coverage: row.coverage,
    finding_counts: { critical, high, medium, low },
    agents: row.agents && {
      ...row.agents,
      reserved: String(row.reserved),
      spent: String(chargeOf(row)),
      returned: row.finished_at && String(row.reserved - chargeOf(row)),
    },
    agents_skipped: row.agents_skipped,
  };
}

function scansOf(db: Db, projectId: string) {
  return db.selectFrom('scans').selectAll().where('project_id', '=', projectId);
}

/** Not found unless it belongs to the project. */
export async function getScan(db: Db, projectId: string, scanId: string): Promise<Scan> {
  const query = scansOf(db, projectId).where('id', '=', scanId);
  return toScan(await query.executeTakeFirstOrThrow(() => notFound('Scan')));
}

export async function listScans(
  db: Db,
  projectId: string,
  page: PageQuery & { of?: 'branch' | 'changes' },
): Promise<Page<Scan>> {
  const after = readCursor(page.cursor, z.int32());
  let query = scansOf(db, projectId).where('kind', '<>', 'import').orderBy('number', 'desc');
  if (page.of) query = query.where('change', page.of === 'branch' ? 'is' : 'is not', null);
  if (after !== undefined) query = query.where('number', '<', after);
  return toPage(await query.limit(page.limit + 1).execute(), page.limit, (row) => row.number, toScan);
}

/** Both lists are empty until the scan has a report. */
export async function getScanFiles(db: Db, scanId: string): Promise<ScanFiles> {
  const report = await db
    .selectFrom('scan_reports')
    .select(['files_read as read', 'skipped'])
    .where('scan_id', '=', scanId)
    .executeTakeFirst();
  return report ?? { read: [], skipped: [] };
}
