import { severities } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { version } from '../core/version.ts';
import type { Db } from '../platform/database/tables.ts';
import { lockProject } from '../projects/queries.ts';
import { type Claim, endScan } from './claim.ts';
import { listSkips, summariseCoverage } from './coverage.ts';
import type { Audited } from './process/messages.ts';
import { recordFindings } from './record-findings.ts';
import { toStoredComparison } from './stored-comparison.ts';

/** A failed engine fails the scan. Any other layer's failure leaves it completed, but not complete. */
function verdictOf({ coverage }: Report) {
  const engine = coverage.layers.find(({ layer }) => layer === 'engine');
  if (engine?.status === 'finished') return { status: 'completed' } as const;
  const message = engine?.reason ?? "The engine didn't run.";
  const reason = message.startsWith('Nothing was scanned') ? 'nothing_to_scan' : 'engine_error';
  return { status: 'failed', fail_reason: reason, fail_message: message } as const;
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
      ...verdictOf(report),
      complete: report.complete && !skips.some(({ gap }) => gap),
      coverage: JSON.stringify(summariseCoverage(report.coverage, skips)),
      finding_counts: JSON.stringify(countBySeverity(report)),
      git_commit: audited.commit,
      git_branch: audited.branch,
    });
    if (!ended) return;

    const files = { files_read: JSON.stringify(report.coverage.filesRead), skipped: JSON.stringify(skips) };
    const comparison = audited.compared && JSON.stringify(toStoredComparison(audited.compared));
    await tx
      .insertInto('scan_reports')
      .values({ scan_id: claim.id, version, ...files, comparison })
      .execute();
    await recordFindings(tx, claim, audited);
  });
}
