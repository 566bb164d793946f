import { isFinal, type Scan } from '../../src/contract/index.ts';

export type Outcome = 'in_progress' | 'failed' | 'cancelled' | 'incomplete' | 'flawed' | 'clean';

export function findingCount(scan: Scan): number {
  return Object.values(scan.finding_counts).reduce((sum, count) => sum + count, 0);
}

export function gapCount({ coverage }: Scan): number {
  return (coverage?.skipped_counts ?? []).reduce((sum, { gap, count }) => sum + (gap ? count : 0), 0);
}

function coveredEverything(scan: Scan): boolean {
  const { complete, coverage } = scan;
  if (!complete || !coverage || coverage.files_read === 0) return false;
  return gapCount(scan) === 0 && coverage.layers.every(({ status }) => status !== 'failed');
}

/** The one place that may call a scan clean. Every screen asks here, and none judges by an empty list. */
export function outcomeOf(scan: Scan): Outcome {
  if (!isFinal(scan.status)) return 'in_progress';
  if (scan.status === 'failed' || scan.status === 'cancelled') return scan.status;
  if (!coveredEverything(scan)) return 'incomplete';
  return findingCount(scan) > 0 ? 'flawed' : 'clean';
}

/** An advisory service that can't be reached fails no scan, but such a scan speaks for the code alone. */
export function missedDependencies({ coverage }: Scan): boolean {
  return coverage?.dependencies?.status === 'failed';
}
