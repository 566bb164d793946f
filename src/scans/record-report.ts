import type { FailReason } from '../contract/index.ts';
import { severities } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { version } from '../core/version.ts';
import type { Db } from '../platform/database/tables.ts';
import { saveInspection } from '../projects/deployment/inspections.ts';
import { lockProject } from '../projects/queries.ts';
import { type Claim, endScan } from './claim.ts';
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

/** A failed engine fails the scan, as do deployments that all fail. Anything else leaves it completed, but not complete. */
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

  const notLaunched = launchFailure(report);
  if (notLaunched) return failed('deployment_error', notLaunched);
  // An app in a language that the engine can't read can still be checked as it runs.
  const wasProved = !compared && report.proof?.deployments.some(({ port }) => port !== undefined);
  return isEmpty && !wasProved ? failed('nothing_to_scan', message) : { status: 'completed' as const };
}

function countBySeverity({ findings }: Report): Record<string, number> {
  return Object.fromEntries(
    severities.map((level) => [level, findings.filter(({ severity }) => severity === level).length]),
  );
}

/** One transaction ends the scan and stores its findings, so a retried scan can't store them twice. */
export function recordReport(db: Db, claim: Claim, audited: Audited): Promise<void> {
  const { report } = audited;
  const skips = listSkips(report.coverage);
  return db.transaction().execute(async (tx) => {
    await lockProject(tx, claim.project_id);
    const ended = await endScan(tx, claim, {
      ...verdictOf(audited),
      complete: report.complete && !skips.some(({ gap }) => gap),
      coverage: JSON.stringify(summariseCoverage(report.coverage, skips)),
      finding_counts: JSON.stringify(countBySeverity(report)),
      git_commit: audited.commit,
      git_branch: audited.branch,
    });
    if (!ended) return;

    const files = { files_read: JSON.stringify(report.coverage.filesRead), skipped: JSON.stringify(skips) };
    const comparison = audited.compared && JSON.stringify(toStoredComparison(audited.compared));
    const proof = report.proof && JSON.stringify(await toStoredProofReport(tx, report.proof));
    await tx
      .insertInto('scan_reports')
      .values({ scan_id: claim.id, version, ...files, comparison, proof })
      .execute();
    await recordFindings(tx, claim, audited);
    if (audited.inspection) await saveInspection(tx, claim.project_id, { result: audited.inspection });
  });
}
