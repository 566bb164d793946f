import type { Deployment } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { changeProject } from '../../projects/deployment/change-project.ts';
import { getDeployment, toDeployment } from './queries.ts';
import { terminated, unfinishedDeployments } from './recorder.ts';

/** The worker that runs a test watches its row, and kills the work. */
function endTests(db: Db, projectId: string) {
  return unfinishedDeployments(db).set(terminated).where('project_id', '=', projectId).where('scan_id', 'is', null);
}

export function startTest({ db, queue }: Platform, projectId: string): Promise<Deployment> {
  return changeProject(db, projectId, async (tx, project) => {
    if (project.status !== 'ready') throw new RequestError(409, 'Save deployment instructions first.');
    await endTests(tx, projectId).execute();
    const row = await tx
      .insertInto('deployments')
      .values({ project_id: projectId, status: 'creating' })
      .returningAll()
      .executeTakeFirstOrThrow();
    await queue.send(tx, 'deployment.test', { deploymentId: row.id }, projectId);
    return toDeployment(row);
  });
}

export async function stopTest(db: Db, place: { project: string; deployment: string }): Promise<Deployment> {
  // A monorepo's test has a deployment for each app, and they stop together.
  if (!(await getDeployment(db, place)).finished_at) await endTests(db, place.project).execute();
  return toDeployment(await getDeployment(db, place));
}
