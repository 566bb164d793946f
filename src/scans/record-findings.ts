import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Finding, severities } from '../core/finding.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Claim } from './claim.ts';
import { saveReplays } from './deployments/proofs.ts';
import { type Dismissal, loadCarriedDismissals } from './dismissals.ts';
import { adoptImported } from './imports/adopt.ts';
import { loadKnownFindings } from './known-findings.ts';
import type { Audited } from './process/messages.ts';
import { reconcile, type Sighting, type StateChange } from './reconcile.ts';
import { loadEarlySightings, withdrawSightings } from './sightings.ts';
import { toStoredInChange } from './stored-comparison.ts';
import { toStoredFinding } from './stored-finding.ts';
import { recordTriage } from './triage/record.ts';

// Small enough that no one statement holds up the embedded database's thread.
const ROWS_PER_STATEMENT = 200;

export async function inBatches<Row>(rows: Row[], write: (batch: Row[]) => Promise<unknown>): Promise<void> {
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
  const wasRead = sql<boolean>`(status = 'completed' or fail_reason in ('deployment_error', 'agent_server_unavailable'))`;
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

export async function nextNumber(tx: Tx, projectId: string): Promise<number> {
  const { last } = await tx
    .selectFrom('findings')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('project_id', '=', projectId)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/** The dismissals that findings bring along as they arrive from a pull request, or from the project's own branch. */
async function findCarried(tx: Tx, claim: Claim, seen: (Sighting & { id: string })[]): Promise<Map<string, Dismissal>> {
  const dismissalOf = await loadCarriedDismissals(tx, claim);
  return new Map(
    seen.flatMap(({ id, finding, earlier, isNew }) => {
      const arrives = isNew && earlier?.state !== 'open' && earlier?.state !== 'reopened';
      const dismissal = arrives && dismissalOf(finding);
      return dismissal ? [[id, dismissal] as const] : [];
    }),
  );
}

type Seen = Sighting & { id: string; inChange?: string };

/** Gives each finding that no scan has seen before its row. */
async function createFindings(tx: Tx, claim: Claim, seen: Seen[], carried: Map<string, Dismissal>) {
  const firstNumber = await nextNumber(tx, claim.project_id);
  const created = seen
    .filter(({ earlier }) => !earlier)
    .map(({ id, finding }, index) => ({
      id,
      project_id: claim.project_id,
      number: firstNumber + index,
      change_ref: claim.change?.ref ?? null,
      state: carried.has(id) ? ('dismissed' as const) : ('open' as const),
      severity_order: severityOrder(finding),
      last_scan_id: claim.id,
    }));
  await inBatches(created, (batch) => tx.insertInto('findings').values(batch).execute());
  return created;
}

function addSightings(tx: Tx, scanId: string, seen: Seen[], firstPosition: number): Promise<void> {
  const rows = seen.map(({ id, finding, isNew, inChange }, index) => ({
    scan_id: scanId,
    finding_id: id,
    position: firstPosition + index,
    is_new: isNew,
    details: JSON.stringify(toStoredFinding(finding)),
    in_change: inChange,
    proof: finding.proof && JSON.stringify(finding.proof),
  }));
  return inBatches(rows, (batch) => tx.insertInto('sightings').values(batch).execute());
}

/**
 * Stores what a scan has found. While it runs, this only adds. When it ends, its report replaces what was added, under
 * the same ids. Only a completed scan marks a finding fixed.
 *
 * The caller holds the project's lock. A change has findings of its own, so its scan alters no others.
 */
export async function recordFindings(
  tx: Tx,
  claim: Claim,
  audited: Audited,
  status: 'running' | 'completed' | 'failed',
): Promise<void> {
  const { report, compared } = audited;
  const hasEnded = status !== 'running';
  const early = await loadEarlySightings(tx, claim.id);
  const known = await loadKnownFindings(tx, claim.project_id, claim.change?.ref ?? null);
  const reconciled = reconcile(known, report, audited.survey?.paths);
  const all = (await adoptImported(tx, claim, reconciled.sightings)).map((sighting, index): Seen => {
    const introduced = compared?.introduced[index];
    const inChange = introduced && JSON.stringify(toStoredInChange(introduced));
    return { ...sighting, id: sighting.earlier?.id ?? randomUUID(), inChange };
  });
  const seen = hasEnded ? all : all.filter(({ id }) => !early.has(id));
  const carried = await findCarried(tx, claim, seen);
  const created = await createFindings(tx, claim, seen, carried);

  const seenIds = new Set(seen.map(({ id }) => id));
  const withdrawn = hasEnded ? [...early.keys()].filter((id) => !seenIds.has(id)) : [];
  const deleted = await withdrawSightings(tx, claim.id, withdrawn);
  if (hasEnded) await tx.deleteFrom('sightings').where('scan_id', '=', claim.id).execute();
  const stillNew = seen.map((each) => ({ ...each, isNew: each.isNew || early.get(each.id) === true }));
  await addSightings(tx, claim.id, stillNew, hasEnded ? 0 : early.size);

  const changes = reconciled.changes
    .filter(({ id, state }) => !deleted.has(id) && (state !== 'fixed' || status === 'completed'))
    .map((change): StateChange => (carried.has(change.id) ? { ...change, state: 'dismissed' } : change));
  const isLatest = !(await isOvertaken(tx, claim));
  if (isLatest) {
    await updateStates(tx, changes);
    if (hasEnded) await saveReplays(tx, claim, report);
    // Until the end, a known finding keeps its last full sighting, which may hold a proof.
    const seenAgain = seen.filter(({ earlier, isNew }) => earlier && (hasEnded || isNew));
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
  await recordTriage(tx, claim, audited, hasEnded);
}
