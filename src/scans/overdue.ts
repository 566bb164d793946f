import { sql } from 'kysely';
import type { Platform } from '../platform/platform.ts';

const MOST_HOURS_WAITING = 6;

/** A merge may be waiting on a change's scan, so one that no worker gets to must end all the same. */
export function failOverdueScans({ db, queue, settings }: Platform): Promise<void> {
  const seconds = MOST_HOURS_WAITING * 3600 + settings.SCAN_TIMEOUT_SECONDS;
  const fail_message = `No worker finished the scan within ${MOST_HOURS_WAITING} hours.`;
  return db.transaction().execute(async (tx) => {
    const overdue = await tx
      .updateTable('scans')
      .set({ status: 'failed', fail_reason: 'crashed', fail_message, progress: null, finished_at: sql`now()` })
      .where('change', 'is not', null)
      .where('finished_at', 'is', null)
      .where('created_at', '<', sql<Date>`now() - make_interval(secs => ${seconds})`)
      .returning('id')
      .execute();
    for (const { id } of overdue) await queue.send(tx, 'scan.ended', { scanId: id });
  });
}
