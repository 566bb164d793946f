import type { Step } from '../../core/finding.ts';
import { printableLine } from '../../core/terminal.ts';
import type { Paint } from './text-style.ts';

const MAX_WIDTH = 140;
const LEAD_IN = 40;

/** A step's line with its code underlined, between `context` lines on each side. */
export function codeFrame({ location, excerpt }: Step, context: number, paint: Paint): string[] {
  const { line, column, endLine, endColumn } = location;
  const marked = excerpt.lines[line - excerpt.firstLine];
  if (marked === undefined) return [];

  // Measured after escaping, which changes the width.
  const start = printableLine(marked.slice(0, column - 1)).length;
  const end = printableLine(endLine === line ? marked.slice(0, endColumn - 1) : marked).length;
  const scrolled = start > MAX_WIDTH - LEAD_IN ? start - LEAD_IN : 0;
  const gutter = (label: string) => paint('dim', `${label.padStart(String(line + context).length)} |`);

  return excerpt.lines.flatMap((text, index) => {
    const number = excerpt.firstLine + index;
    if (Math.abs(number - line) > context) return [];
    const rest = printableLine(text).slice(scrolled);
    const shown = rest.length > MAX_WIDTH ? `${rest.slice(0, MAX_WIDTH)}…` : rest;
    const row = `${gutter(String(number))} ${shown}`.trimEnd();
    if (number !== line) return [row];
    const width = Math.max(1, Math.min(end, scrolled + MAX_WIDTH) - start);
    return [row, `${gutter('')} ${' '.repeat(start - scrolled)}${paint('red', '^'.repeat(width))}`];
  });
}
