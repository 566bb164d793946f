import { notify } from '../../accounts/notices/notify.ts';
import { isAtLeast } from '../../core/finding.ts';
import type { Tx } from '../../platform/database/tables.ts';
import type { Queue } from '../../platform/queue.ts';
import { appearedIn } from './changes.ts';
import { shortfallOf } from './shortfall.ts';

/** Sends the notices that an ended scan of a project's own code is due. A second call sends nothing. */
export async function announceScan(queue: Queue, tx: Tx, scanId: string): Promise<void> {
  const scan = await tx
    .selectFrom('scans')
    .innerJoin('projects', 'projects.id', 'project_id')
    .select(['project_id', 'organisation_id', 'scans.status', 'complete', 'coverage', 'fail_message'])
    .where('scans.id', '=', scanId)
    .where('change', 'is', null)
    .where('finished_at', 'is not', null)
    .executeTakeFirst();
  if (!scan) return;
  const first = tx
    .insertInto('announced_scans')
    .values({ scan_id: scanId })
    .onConflict((on) => on.doNothing());
  if (!(await first.returning('scan_id').executeTakeFirst())) return;

  const about = { projectId: scan.project_id, scanId };
  // Whoever cancels a scan knows of it.
  const reason = scan.status !== 'cancelled' && shortfallOf(scan);
  if (reason) await notify(queue, tx, scan.organisation_id, { kind: 'scan_failed', ...about, reason });

  const appeared = await appearedIn(tx, scanId).where('state', 'in', ['open', 'reopened']).execute();
  const groups = [
    ['new_findings', appeared.filter((each) => !each.from_rule_change && isAtLeast(each.severity, 'high'))],
    ['rule_changes', appeared.filter((each) => each.from_rule_change)],
  ] as const;
  for (const [kind, findings] of groups) {
    if (findings.length > 0) await notify(queue, tx, scan.organisation_id, { kind, ...about, findings });
  }
}
