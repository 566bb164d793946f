import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Finding, severities } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Claim } from './claim.ts';
import { loadKnownFindings } from './known-findings.ts';
import { reconcile, type StateChange } from './reconcile.ts';
import { toStoredFinding } from './stored-finding.ts';

// Small enough that no one statement holds up the embedded database's thread.
const ROWS_PER_STATEMENT = 200;

async function inBatches<Row>(rows: Row[], write: (batch: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await write(rows.slice(start, start + ROWS_PER_STATEMENT));
  }
}

function severityOrder({ severity }: Finding): number {
  return severities.length - 1 - severities.indexOf(severity);
}

/** A retried scan can end after a later one, whose view of the project must stand. */
async function isOvertaken(tx: Tx, { project_id, number }: Claim): Promise<boolean> {
  const later = tx.selectFrom('scans').select('id').where('project_id', '=', project_id).where('number', '>', number);
  return (await later.where('status', '=', 'completed').limit(1).executeTakeFirst()) !== undefined;
}

function updateStates(tx: Tx, changes: StateChange[]): Promise<void> {
  return inBatches(changes, (batch) =>
    sql`update findings set state = change.state, ignore_reason = change."ignoreReason"
        from jsonb_to_recordset(${JSON.stringify(batch)}) as change (id uuid, state text, "ignoreReason" text)
        where findings.id = change.id`.execute(tx),
  );
}

function updateLastSeen(tx: Tx, scanId: string, seen: { id: string; rank: number }[]): Promise<void> {
  return inBatches(seen, (batch) =>
    sql`update findings set last_scan_id = ${scanId}, severity_order = seen.rank
        from jsonb_to_recordset(${JSON.stringify(batch)}) as seen (id uuid, rank smallint)
        where findings.id = seen.id`.execute(tx),
  );
}

/** The caller holds the project's lock. */
export async function recordFindings(tx: Tx, claim: Claim, report: Report): Promise<void> {
  const known = await loadKnownFindings(tx, claim.project_id);
  const { sightings, changes } = reconcile(known, report);
  const seen = sightings.map((sighting) => ({ ...sighting, id: sighting.earlier?.id ?? randomUUID() }));

  const firstNumber = (known.at(-1)?.number ?? 0) + 1;
  const created = seen
    .filter(({ earlier }) => !earlier)
    .map(({ id, finding }, index) => ({
      id,
      project_id: claim.project_id,
      number: firstNumber + index,
      state: 'open' as const,
      severity_order: severityOrder(finding),
      last_scan_id: claim.id,
    }));
  await inBatches(created, (batch) => tx.insertInto('findings').values(batch).execute());

  const rows = seen.map(({ id, finding, isNew }, position) => ({
    scan_id: claim.id,
    finding_id: id,
    position,
    is_new: isNew,
    details: JSON.stringify(toStoredFinding(finding)),
  }));
  await inBatches(rows, (batch) => tx.insertInto('sightings').values(batch).execute());

  const isLatest = !(await isOvertaken(tx, claim));
  if (isLatest) {
    await updateStates(tx, changes);
    const seenAgain = seen.filter(({ earlier }) => earlier);
    await updateLastSeen(
      tx,
      claim.id,
      seenAgain.map(({ id, finding }) => ({ id, rank: severityOrder(finding) })),
    );
  }

  const events = [...created, ...(isLatest ? changes : [])].map(({ id, state }) => ({
    finding_id: id,
    scan_id: claim.id,
    state,
  }));
  await inBatches(events, (batch) => tx.insertInto('finding_events').values(batch).execute());
}
