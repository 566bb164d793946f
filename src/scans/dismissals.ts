import { sql } from 'kysely';
import type { Finding } from '../core/finding.ts';
import type { Db, Tx } from '../platform/database/tables.ts';

export interface Dismissal {
  actor: string | null;
  reason: string | null;
}

type Identity = Pick<Finding, 'fingerprint' | 'sources'>;

function lastSeen(db: Db, projectId: string) {
  return db
    .selectFrom('findings')
    .innerJoin('sightings', (join) =>
      join.onRef('finding_id', '=', 'findings.id').onRef('scan_id', '=', 'last_scan_id'),
    )
    .select(['findings.id', sql<string>`details->>'fingerprint'`.as('fingerprint')])
    .select(sql<string[]>`details->'sources'`.as('sources'))
    .where('project_id', '=', projectId);
}

function covers(dismissed: Identity, finding: Identity): boolean {
  return (
    dismissed.fingerprint === finding.fingerprint && finding.sources.every((key) => dismissed.sources.includes(key))
  );
}

/** Gives the dismissal, made in a pull request, that follows a flaw into the merge queue and the default branch. */
export async function loadCarriedDismissals(
  tx: Tx,
  projectId: string,
): Promise<(finding: Identity) => Dismissal | undefined> {
  const rows = await lastSeen(tx, projectId)
    .innerJoin('finding_events as event', 'event.finding_id', 'findings.id')
    .select(['actor', 'reason'])
    .where('change_ref', 'like', 'refs/pull/%')
    .where('findings.state', '=', 'dismissed')
    .where('ignore_reason', 'is', null)
    .where('actor', 'is not', null)
    .orderBy('event.id', 'desc')
    .execute();
  return (finding) => {
    const row = rows.find((each) => covers(each, finding));
    return row && { actor: row.actor, reason: row.reason };
  };
}

/** The caller holds the project's lock. */
export async function dismissFinding(tx: Tx, findingId: string, dismissal: Dismissal): Promise<void> {
  await tx
    .updateTable('findings')
    .set({ state: 'dismissed', ignore_reason: null })
    .where('id', '=', findingId)
    .execute();
  await tx
    .insertInto('finding_events')
    .values({ finding_id: findingId, state: 'dismissed', ...dismissal })
    .execute();
}

/** For a finding that is dismissed only after its pull request was merged. */
export async function dismissOnDefaultBranch(tx: Tx, projectId: string, finding: Identity, dismissal: Dismissal) {
  const open = await lastSeen(tx, projectId)
    .where('change_ref', 'is', null)
    .where('state', 'in', ['open', 'reopened'])
    .where(sql`details->>'fingerprint'`, '=', finding.fingerprint)
    .execute();
  for (const each of open) if (covers(finding, each)) await dismissFinding(tx, each.id, dismissal);
}
