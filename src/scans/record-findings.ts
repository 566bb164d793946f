import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Finding, severities } from '../core/finding.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Claim } from './claim.ts';
import { saveReplays } from './deployments/proofs.ts';
import { type Dismissal, loadCarriedDismissals } from './dismissals.ts';
import { loadKnownFindings } from './known-findings.ts';
import type { Audited } from './process/messages.ts';
import { reconcile, type Sighting, type StateChange } from './reconcile.ts';
import { toStoredInChange } from './stored-comparison.ts';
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
async function isOvertaken(tx: Tx, { project_id, number, change }: Claim): Promise<boolean> {
  const later = tx.selectFrom('scans').select('id').where('project_id', '=', project_id).where('number', '>', number);
  const ofSameCode = sql<boolean>`change->>'ref' is not distinct from ${change?.ref ?? null}`;
  const wasRead = sql<boolean>`(status = 'completed' or fail_reason = 'deployment_error')`;
  return (await later.where(ofSameCode).where(wasRead).limit(1).executeTakeFirst()) !== undefined;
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

async function nextNumber(tx: Tx, projectId: string): Promise<number> {
  const { last } = await tx
    .selectFrom('findings')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('project_id', '=', projectId)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/** The dismissals that findings bring along as they arrive from a pull request. One pull request can't lend another its own. */
async function findCarried(tx: Tx, claim: Claim, seen: (Sighting & { id: string })[]): Promise<Map<string, Dismissal>> {
  if (claim.change?.pull_request) return new Map();
  const dismissalOf = await loadCarriedDismissals(tx, claim.project_id);
  return new Map(
    seen.flatMap(({ id, finding, earlier, isNew }) => {
      const arrives = isNew && earlier?.state !== 'open' && earlier?.state !== 'reopened';
      const dismissal = arrives && dismissalOf(finding);
      return dismissal ? [[id, dismissal] as const] : [];
    }),
  );
}

/** The caller holds the project's lock. A change has findings of its own, so its scan alters no others. */
export async function recordFindings(tx: Tx, claim: Claim, { report, compared }: Audited): Promise<void> {
  const changeRef = claim.change?.ref ?? null;
  const reconciled = reconcile(await loadKnownFindings(tx, claim.project_id, changeRef), report);
  const seen = reconciled.sightings.map((sighting) => ({ ...sighting, id: sighting.earlier?.id ?? randomUUID() }));
  const carried = await findCarried(tx, claim, seen);
  const changes = reconciled.changes.map(
    (change): StateChange => (carried.has(change.id) ? { ...change, state: 'dismissed' } : change),
  );

  const firstNumber = await nextNumber(tx, claim.project_id);
  const created = seen
    .filter(({ earlier }) => !earlier)
    .map(({ id, finding }, index) => ({
      id,
      project_id: claim.project_id,
      number: firstNumber + index,
      change_ref: changeRef,
      state: carried.has(id) ? ('dismissed' as const) : ('open' as const),
      severity_order: severityOrder(finding),
      last_scan_id: claim.id,
    }));
  await inBatches(created, (batch) => tx.insertInto('findings').values(batch).execute());

  const inChange = compared?.introduced.map((each) => JSON.stringify(toStoredInChange(each)));
  const rows = seen.map(({ id, finding, isNew }, position) => ({
    scan_id: claim.id,
    finding_id: id,
    position,
    is_new: isNew,
    details: JSON.stringify(toStoredFinding(finding)),
    in_change: inChange?.[position],
    proof: finding.proof && JSON.stringify(finding.proof),
  }));
  await inBatches(rows, (batch) => tx.insertInto('sightings').values(batch).execute());

  const isLatest = !(await isOvertaken(tx, claim));
  if (isLatest) {
    await updateStates(tx, changes);
    await saveReplays(tx, claim, report);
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
    ...carried.get(id),
  }));
  await inBatches(events, (batch) => tx.insertInto('finding_events').values(batch).execute());
}
