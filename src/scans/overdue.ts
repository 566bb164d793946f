import { sql } from 'kysely';
import type { Platform } from '../platform/platform.ts';
import { lockProject } from '../projects/queries.ts';
import { endScans } from './end.ts';

const MOST_HOURS_WAITING = 6;

/** A merge may be waiting on a change's scan, so one that no worker gets to must end all the same. */
export async function failOverdueScans({ db, queue, settings }: Platform): Promise<void> {
  const seconds = MOST_HOURS_WAITING * 3600 + settings.SCAN_TIMEOUT_SECONDS;
  const fail_message = `No worker finished the scan within ${MOST_HOURS_WAITING} hours.`;
  const overdue = await db
    .selectFrom('scans')
    .select(['id', 'project_id'])
    .where('change', 'is not', null)
    .where('finished_at', 'is', null)
    .where('created_at', '<', sql<Date>`now() - make_interval(secs => ${seconds})`)
    .execute();
  for (const { id, project_id } of overdue) {
    await db.transaction().execute(async (tx) => {
      await lockProject(tx, project_id);
      const ended = await endScans(tx, sql`id = ${id}`, { status: 'failed', fail_reason: 'crashed', fail_message });
      if (ended.length > 0) await queue.send(tx, 'scan.ended', { scanId: id });
    });
  }
}
