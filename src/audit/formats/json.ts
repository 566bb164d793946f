import type { Report } from '../../core/report.ts';
import { printable } from '../../core/terminal.ts';
import { version } from '../../core/version.ts';

/** JSON that is safe to print: `printable` only adds escapes that JSON reads back as the same characters. */
export function serialise(value: unknown): string {
  return `${printable(JSON.stringify(value, null, 2))}\n`;
}

export function formatJson(report: Report): string {
  return serialise({ version, ...report });
}
