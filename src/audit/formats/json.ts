import { leftUnreviewed } from '../../core/agents.ts';
import { isGap } from '../../core/coverage.ts';
import type { Report } from '../../core/report.ts';
import { printable } from '../../core/terminal.ts';
import { version } from '../../core/version.ts';

/** JSON that is safe to print: `printable` only adds escapes that JSON reads back as the same characters. */
export function serialise(value: unknown): string {
  return `${printable(JSON.stringify(value, null, 2))}\n`;
}

export function formatJson(report: Report): string {
  // As in the HTTP API, an empty list of findings means "no issues" only when `complete` is true.
  const complete = report.complete && !report.coverage.skipped.some(isGap) && !leftUnreviewed(report.agents);
  return serialise({ version, ...report, complete });
}
