import { sql } from 'kysely';
import type { FailReason } from '../contract/index.ts';
import { leftUnreviewed } from '../core/agents.ts';
import type { Report } from '../core/report.ts';
import { version } from '../core/version.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import { saveInspection } from '../projects/deployment/inspections.ts';
import { lockProject } from '../projects/queries.ts';
import { toStoredReview } from './agents/review.ts';
import { type Claim, endScan, lockClaim } from './claim.ts';
import { listSkips, summariseCoverage } from './coverage.ts';
import { toStoredProofReport } from './deployments/proofs.ts';
import type { Audited } from './process/messages.ts';
import { recordFindings } from './record-findings.ts';
import { toStoredComparison } from './stored-comparison.ts';

/** A machine with no sandbox isn't the project's fault, and an app that died later did launch. */
function launchFailure({ proof, coverage }: Report): string | undefined {
  const steps = proof?.deployments.map(({ failure }) => failure?.step) ?? [];
  const noneLaunched = steps.length > 0 && steps.every((step) => step && step !== 'sandbox' && step !== 'run');
  return noneLaunched ? coverage.layers.find(({ layer }) => layer === 'proof')?.reason : undefined;
}

/**
 * A failed engine fails the scan, as do a model that stays down and deployments that all fail. Anything else leaves it
 * completed, but not complete.
 */
function verdictOf({ report, compared }: Audited) {
  const engine = report.coverage.layers.find(({ layer }) => layer === 'engine');
  const message = engine?.reason ?? "The engine didn't run.";
  const isEmpty = message.startsWith('Nothing was scanned');
  const failed = (fail_reason: FailReason, fail_message: string) => ({
    status: 'failed' as const,
    fail_reason,
    fail_message,
  });
  if (engine?.status !== 'finished' && !isEmpty) return failed('engine_error', message);

  if (report.agents?.failReason) {
    const cause = report.coverage.layers.find(({ layer }) => layer === 'agents')?.reason;
    return failed(report.agents.failReason, cause ?? "The model's provider didn't answer.");
  }
  const notLaunched = launchFailure(report);
  if (notLaunched) return failed('deployment_error', notLaunched);
  // An app in a language that the engine can't read can still be checked as it runs.
  const wasProved = !compared && report.proof?.deployments.some(({ port }) => port !== undefined);
  return isEmpty && !wasProved ? failed('nothing_to_scan', message) : { status: 'completed' as const };
}

/** Counted from the rows, since a second try may have added to the first's. */
async function countFindings(tx: Tx, scanId: string): Promise<void> {
  const counts = sql<string>`(
    select coalesce(jsonb_object_agg(severity, count), '{}') from (
      select details->>'severity' as severity, count(*) from sightings where scan_id = ${scanId} group by 1) counted)`;
  await tx.updateTable('scans').set({ finding_counts: counts }).where('id', '=', scanId).execute();
}

async function saveReport(tx: Tx, scanId: string, { report, compared }: Audited): Promise<void> {
  const values = {
    version,
    files_read: JSON.stringify(report.coverage.filesRead),
    skipped: JSON.stringify(listSkips(report.coverage)),
    comparison: compared && JSON.stringify(toStoredComparison(compared)),
    proof: report.proof && JSON.stringify(await toStoredProofReport(tx, report.proof)),
    review: report.agents && JSON.stringify(toStoredReview(report.agents)),
  };
  await tx
    .insertInto('scan_reports')
    .values({ scan_id: scanId, ...values })
    .onConflict((conflict) => conflict.column('scan_id').doUpdateSet(values))
    .execute();
}

/** Stores what a running scan has found so far, which it keeps however it ends. */
export function recordInterim(db: Db, claim: Claim, audited: Audited): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockProject(tx, claim.project_id);
    if (!(await lockClaim(tx, claim))) return;
    if (audited.commit)
      await tx.updateTable('scans').set({ git_commit: audited.commit }).where('id', '=', claim.id).execute();
    // A later scan needs this one's gaps to tell whether its findings are fixed.
    await saveReport(tx, claim.id, audited);
    await recordFindings(tx, claim, audited, 'running');
    await countFindings(tx, claim.id);
  });
}

/** One transaction ends the scan and stores its findings, so a retried scan can't store them twice. */
export function recordReport(db: Db, claim: Claim, audited: Audited): Promise<void> {
  const { report } = audited;
  const skips = listSkips(report.coverage);
  const verdict = verdictOf(audited);
  return db.transaction().execute(async (tx) => {
    const ended = await endScan(tx, claim, {
      ...verdict,
      complete: report.complete && !skips.some(({ gap }) => gap) && !leftUnreviewed(report.agents),
      coverage: JSON.stringify(summariseCoverage(report, skips)),
      git_commit: audited.commit,
      git_branch: audited.branch,
    });
    if (!ended) return;

    await saveReport(tx, claim.id, audited);
    await recordFindings(tx, claim, audited, verdict.status);
    await countFindings(tx, claim.id);
    if (audited.inspection) await saveInspection(tx, claim.project_id, { result: audited.inspection });
  });
}
