import type { Insertable } from 'kysely';
import type { NewScan, Scan } from '../contract/index.ts';
import type { Tables, Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound } from '../platform/request-error.ts';
import { lockProject } from '../projects/queries.ts';
import { type ScanRow, toScan } from './queries.ts';

type Values = Pick<Insertable<Tables['scans']>, 'kind' | 'started_by' | 'git_branch' | 'git_commit' | 'change'>;

/** The caller holds the project's lock. */
export async function queueScan(
  { queue }: Platform,
  tx: Tx,
  projectId: string,
  values: Values & { request?: string },
): Promise<ScanRow> {
  const { last } = await tx
    .selectFrom('scans')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('project_id', '=', projectId)
    .executeTakeFirstOrThrow();
  const scan = await tx
    .insertInto('scans')
    .values({ project_id: projectId, number: (last ?? 0) + 1, request: '{}', status: 'pending', ...values })
    .returningAll()
    .executeTakeFirstOrThrow();

  // In the same transaction, so that a crash can't leave a scan that nobody will run.
  await queue.send(tx, 'scan.run', { scanId: scan.id }, projectId);
  return scan;
}

export function createScan(
  platform: Platform,
  projectId: string,
  userId: string,
  { kind, ...request }: NewScan,
): Promise<Scan> {
  return platform.db.transaction().execute(async (tx) => {
    const project = await lockProject(tx, projectId);
    if (!project) throw notFound('Project');
    const values = { kind, request: JSON.stringify(request), started_by: userId, git_branch: project.branch };
    return toScan(await queueScan(platform, tx, project.id, values));
  });
}
