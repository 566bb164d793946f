import { databaseTime } from '../platform/database/clock.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import type { ProjectRow } from '../projects/queries.ts';
import { getSchedule, lastTurn, nextTurn } from '../projects/schedule.ts';
import { queueScan } from './create.ts';

async function hasWaitingScan(tx: Tx, projectId: string): Promise<boolean> {
  const waiting = tx
    .selectFrom('scans')
    .select('id')
    .where('project_id', '=', projectId)
    .where('kind', '=', 'scheduled')
    .where('status', '=', 'pending');
  return (await waiting.executeTakeFirst()) !== undefined;
}

/** Every schedule wakes daily, so a change of tier takes effect without rewriting any. */
async function wake(platform: Platform, tx: Tx, project: ProjectRow, now: Date): Promise<void> {
  const { runs } = await getSchedule(tx, platform.settings, project);
  const isDue = runs && lastTurn(project.id, runs, now) > project.scheduled_through;
  await tx
    .updateTable('projects')
    .set({ schedule_wakes_at: nextTurn(project.id, 'daily', now), ...(isDue && { scheduled_through: now }) })
    .where('id', '=', project.id)
    .execute();
  // One that still waits for a worker will read the same code.
  if (isDue && !(await hasWaitingScan(tx, project.id))) {
    await queueScan(platform, tx, project.id, { kind: 'scheduled', git_branch: project.branch });
  }
}

/** Queues one scan for each project whose period has begun, however many periods it missed and whoever else is looking. */
export async function queueDueScans(platform: Platform, now: Date): Promise<void> {
  const { db, log } = platform;
  const awake = await db.selectFrom('projects').select('id').where('schedule_wakes_at', '<=', now).execute();
  for (const { id } of awake) {
    await db
      .transaction()
      .execute(async (tx) => {
        const stillAwake = tx
          .selectFrom('projects')
          .selectAll()
          .where('id', '=', id)
          .where('schedule_wakes_at', '<=', now);
        const project = await stillAwake.forUpdate().executeTakeFirst();
        if (project) await wake(platform, tx, project, now);
      })
      .catch((err) => log.error({ err, projectId: id }, "A scheduled scan couldn't be queued"));
  }
}

export async function workOnSchedules(platform: Platform): Promise<void> {
  const { db, queue } = platform;
  await queue.work('schedules.tick', 1, async () => queueDueScans(platform, await databaseTime(db)));
  await queue.schedule('schedules.tick', '* * * * *');
}
