import type { Finding, Location, Step } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { printable, printableLine } from '../../core/terminal.ts';
import { codeFrame } from './code-frame.ts';
import { describeReview } from './text-agents.ts';
import { describePatch } from './text-patch.ts';
import { describeProof } from './text-proof.ts';
import { indented, type Paint, painter } from './text-style.ts';
import { summarise } from './text-summary.ts';

const severityColours = { low: 'blue', medium: 'yellow', high: 'red', critical: 'magenta' } as const;

function placeOf({ file, line, column }: Location): string {
  return `${printableLine(file)}:${line}:${column}`;
}

function describeStep(step: Step, index: number, paint: Paint): string[] {
  const heading = `${index + 1}. ${printableLine(step.note)}  ${paint('dim', placeOf(step.location))}`;
  return [heading, ...indented(codeFrame(step, step.kind === 'sink' ? 1 : 0, paint), 3)];
}

/** Markdown reads well enough as it is, once its code blocks are indented instead of fenced. */
function describeFix(markdown: string): string[] {
  const parts = printable(markdown.trim()).split(/^```.*\n?/m);
  return parts.flatMap((part, index) =>
    part ? indented(part.replace(/\n$/, '').split('\n'), index % 2 === 1 ? 2 : 0) : [],
  );
}

function describeFinding(finding: Finding, paint: Paint): string[] {
  const { severity, title, rule, cwe, location, scope, message, steps, fix } = finding;
  const label = paint(['bold', severityColours[severity]], severity.toUpperCase());
  const body = [
    `${paint('cyan', placeOf(location))} in ${printableLine(scope)}`,
    printableLine(message),
    '',
    ...steps.flatMap((step, index) => describeStep(step, index, paint)),
    '',
    ...describeReview(finding, paint),
    ...describeProof(finding, paint),
    paint('bold', 'Fix'),
    ...indented(describeFix(fix), 2),
    ...describePatch(finding, paint),
  ];
  return [`${label} ${paint('bold', title)} ${paint('dim', `(${rule}, CWE-${cwe})`)}`, ...indented(body, 2), ''];
}

export function formatText(report: Report, { colour }: { colour: boolean }): string {
  const paint = painter(colour);
  const findings = report.findings.flatMap((finding) => describeFinding(finding, paint));
  return `${[...findings, ...summarise(report, paint)].join('\n')}\n`;
}
