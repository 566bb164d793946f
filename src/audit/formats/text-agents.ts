import { type AgentsReport, formatUsd, type ReviewTarget } from '../../core/agents.ts';
import type { Finding } from '../../core/finding.ts';
import { printableLine } from '../../core/terminal.ts';
import { counted, indented, type Paint } from './text-style.ts';

const NAMED_TARGETS = 20;

export function describeReview({ review, notes = [] }: Finding, paint: Paint): string[] {
  const lines = [
    ...(review
      ? [`${paint('bold', 'Found by an agent, and upheld by a second')}: ${printableLine(review.verdict)}`]
      : []),
    ...notes.map((note) => `${paint('bold', "An agent's note")}: ${printableLine(note)}`),
  ];
  return lines.length > 0 ? [...lines, ''] : [];
}

/** Such as "3 of 5 routes and 1 of 1 file". */
function shareReviewed({ reviewed, notReviewed }: AgentsReport): string {
  const parts = ['route', 'file'].flatMap((noun) => {
    const count = (targets: ReviewTarget[]) =>
      targets.filter(({ route }) => (route ? 'route' : 'file') === noun).length;
    const total = count(reviewed) + count(notReviewed);
    return total > 0 ? [`${count(reviewed)} of ${counted(total, noun)}`] : [];
  });
  return parts.join(' and ');
}

/** How far a review got that left something undone, and the limit to raise. */
export function describeShortReview(report: AgentsReport): string {
  const ends = report.agents.filter(({ role }) => role !== 'fixer').map(({ stoppedBy }) => stoppedBy);
  const cause = ends.includes('budget')
    ? ' The budget ran out: raise --budget.'
    : ends.includes('steps')
      ? ' Some ran out of steps: raise --max-steps.'
      : '';
  return `Not a clean result: agents finished ${shareReviewed(report)}.${cause}`;
}

function section(title: string, rows: string[]): string[] {
  if (rows.length === 0) return [];
  const more =
    rows.length > NAMED_TARGETS ? [`and ${rows.length - NAMED_TARGETS} more (--format json lists them all)`] : [];
  return [title, ...indented([...rows.slice(0, NAMED_TARGETS).map(printableLine), ...more], 2)];
}

export function summariseAgents(agents: AgentsReport | undefined, paint: Paint): string[] {
  if (!agents) return [];
  const { model, spent, budget, reviewed, notReviewed, unvalidated, refuted, embeddingFailure } = agents;
  const share = shareReviewed(agents);
  const named = ({ route, file }: ReviewTarget) => (route ? `${route} (${file})` : file);
  const work = share ? `reviewed ${share}` : 'had nothing to review';
  return [
    `Agents ${work}, with ${printableLine(model)}, for ${formatUsd(spent)} of ${formatUsd(budget)}.`,
    ...section('Reviewed:', reviewed.map(named)),
    ...section(paint('yellow', 'Not reviewed:'), notReviewed.map(named)),
    ...section(
      paint('yellow', 'Filed, but no validator reached a verdict:'),
      unvalidated.map(({ rule, file, line }) => `${rule} at ${file}:${line}`),
    ),
    ...(refuted > 0 ? [`Validators refuted ${counted(refuted, 'filed finding')}.`] : []),
    ...(embeddingFailure ? [`Search went by keywords alone. ${printableLine(embeddingFailure)}`] : []),
  ];
}
