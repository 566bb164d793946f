import { leftUnreviewed } from '../../core/agents.ts';
import { type Coverage, isGap, policyReasons, type SkippedFile } from '../../core/coverage.ts';
import { severities } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { printable, printableLine } from '../../core/terminal.ts';
import { skipLabels } from './skip-labels.ts';
import { describeShortReview, summariseAgents } from './text-agents.ts';
import { summariseDependencies } from './text-dependencies.ts';
import { summariseProof } from './text-proof.ts';
import { counted, indented, type Paint } from './text-style.ts';

const NAMED_PER_REASON = 5;
const NAMED_GAPS = 50;
const MAY_BE_OWN_CODE = [
  ['unsupported_language', 'in other languages'],
  ['too_large', 'past the size limit'],
];

function describeLeftOut(skipped: SkippedFile[]): string[] {
  return policyReasons.flatMap((reason) => {
    const paths = skipped.filter((file) => file.reason === reason).map(({ path }) => printableLine(path));
    if (paths.length === 0) return [];
    const more = paths.length > NAMED_PER_REASON ? ` and ${paths.length - NAMED_PER_REASON} more` : '';
    return [`${skipLabels[reason]}: ${paths.slice(0, NAMED_PER_REASON).join(', ')}${more}`];
  });
}

function describeGaps(gaps: SkippedFile[]): string[] {
  const lines = gaps
    .slice(0, NAMED_GAPS)
    .map(({ path, reason, detail }) => printableLine(`${path}: ${skipLabels[reason]}${detail ? ` (${detail})` : ''}`));
  return gaps.length > NAMED_GAPS ? [...lines, `and ${gaps.length - NAMED_GAPS} more`] : lines;
}

function describeCoverage({ filesRead, linesRead, skipped }: Coverage, paint: Paint): string[] {
  const section = (title: string, lines: string[]) => (lines.length > 0 ? [title, ...indented(lines, 2)] : []);
  return [
    `Read ${counted(filesRead.length, 'file')}, ${counted(linesRead, 'line')}.`,
    ...section('Left out (--format json lists them all):', describeLeftOut(skipped)),
    ...section(paint('yellow', 'Not fully analysed:'), describeGaps(skipped.filter(isGap))),
  ];
}

function describeSetAside({ ignored, base }: Report): string[] {
  const lines = ignored.length > 0 ? [`${counted(ignored.length, 'finding')} ignored by a comment or the config.`] : [];
  if (!base) return lines;
  const name = printableLine(`${base.ref} (${base.commit.slice(0, 12)})`);
  if (base.failure) return [...lines, `Every finding counts as new, because of ${name}. ${printable(base.failure)}`];
  return [...lines, `Compared with ${name}: ${counted(base.knownFindings, 'earlier finding')} not shown.`];
}

function verdict({ complete, findings, coverage, base, agents }: Report, paint: Paint): string[] {
  const noun = base ? 'new finding' : 'finding';
  const tally = severities
    .map((severity) => ({ severity, count: findings.filter((finding) => finding.severity === severity).length }))
    .flatMap(({ severity, count }) => (count > 0 ? [`${count} ${severity}`] : []));
  const found =
    findings.length > 0 ? [paint('bold', `${counted(findings.length, noun)}: ${tally.reverse().join(', ')}.`)] : [];
  if (!complete) {
    const reasons = coverage.layers.flatMap(({ reason }) => (reason ? printable(reason).split('\n') : []));
    return [...found, paint(['bold', 'red'], 'The scan is incomplete.'), ...indented(reasons, 2)];
  }
  if (found.length > 0) return found;

  const gaps = new Set(coverage.skipped.filter(isGap).map(({ path }) => path)).size;
  if (gaps > 0)
    return [
      paint(
        'yellow',
        `Not a clean result: ${counted(gaps, 'path')} could not be fully analysed. The rest raised nothing${base ? ' new' : ''}.`,
      ),
    ];
  if (agents && leftUnreviewed(agents)) {
    const raised = `What was checked raised nothing${base ? ' new' : ''}.`;
    return [paint('yellow', `${describeShortReview(agents)} ${raised}`)];
  }
  const wasReviewed = new Set(agents?.reviewed.map(({ file }) => file));
  const unread = MAY_BE_OWN_CODE.flatMap(([wanted, description]) => {
    const count = coverage.skipped.filter(({ path, reason }) => reason === wanted && !wasReviewed.has(path)).length;
    return count > 0 ? [`${counted(count, 'file')} ${description}`] : [];
  });
  const caveat = unread.length > 0 ? ` in the files read; ${unread.join(' and ')} went unread` : '';
  if (coverage.dependencies?.status === 'failed')
    return [paint('yellow', `No ${noun}s${caveat}. Not every dependency was checked.`)];
  return [paint('green', `No ${noun}s${caveat}.`)];
}

/** What was read and what wasn't, then the verdict. */
export function summarise(report: Report, paint: Paint): string[] {
  return [
    ...describeCoverage(report.coverage, paint),
    ...summariseDependencies(report.coverage.dependencies, paint),
    ...summariseAgents(report.agents, paint),
    ...summariseProof(report, paint),
    ...describeSetAside(report),
    '',
    ...verdict(report, paint),
  ];
}
