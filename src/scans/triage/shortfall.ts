import type { Scan } from '../../contract/index.ts';

/** Why a scan may have missed flaws. Undefined only for one that ran to its end with no gap. */
export function shortfallOf(
  scan: Pick<Scan, 'status' | 'complete' | 'coverage' | 'fail_message'> | null,
): string | undefined {
  if (!scan) return 'No scan of this project has ended.';
  const { status, complete, coverage, fail_message } = scan;
  if (status === 'failed') return fail_message ?? 'The scan failed.';
  if (status === 'cancelled') return 'The scan was cancelled.';
  if (status !== 'completed') return "The scan hasn't ended.";
  if (complete) return undefined;

  const gaps = (coverage?.skipped_counts ?? []).reduce((sum, { gap, count }) => sum + (gap ? count : 0), 0);
  const causes = (coverage?.layers ?? []).flatMap(({ status, reason }) => (status === 'failed' && reason) || []);
  if (gaps > 0) causes.push(`${gaps} ${gaps === 1 ? 'file' : 'files'} couldn't be fully analysed.`);
  return ['The scan is incomplete.', ...causes].join(' ');
}
