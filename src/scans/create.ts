import type { NewScan, Scan } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound } from '../platform/request-error.ts';
import { lockProject } from '../projects/queries.ts';
import { toScan } from './queries.ts';

export function createScan(
  { db, queue }: Platform,
  projectId: string,
  userId: string,
  { kind, ...request }: NewScan,
): Promise<Scan> {
  return db.transaction().execute(async (tx) => {
    const project = await lockProject(tx, projectId);
    if (!project) throw notFound('Project');

    const { last } = await tx
      .selectFrom('scans')
      .select(({ fn }) => fn.max<number | null>('number').as('last'))
      .where('project_id', '=', project.id)
      .executeTakeFirstOrThrow();
    const scan = await tx
      .insertInto('scans')
      .values({
        project_id: project.id,
        number: (last ?? 0) + 1,
        kind,
        request: JSON.stringify(request),
        started_by: userId,
        status: 'pending',
        git_branch: project.branch,
      })
      .returningAll()
      .executeTakeFirstOrThrow();

    // In the same transaction, so that a crash can't leave a scan that nobody will run.
    await queue.send(tx, 'scan.run', { scanId: scan.id }, project.id);
    return toScan(scan);
  });
}
