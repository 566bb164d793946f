import type { Finding } from '../core/finding.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { Mask, Trace } from '../engine/index.ts';
import { type Matchable, matchFindings } from './match.ts';
import { SourceText } from './source-text.ts';

/** Where a new input reaches a known call, makes the finding tell of that input. */
export async function showNewPaths(
  findings: Finding[],
  known: Matchable[],
  traces: Trace[],
  snapshot: Snapshot,
  mask: Mask,
): Promise<void> {
  const pathsAt = new Map(traces.map(({ location, otherPaths }) => [location, otherPaths]));
  for (const { finding, earlier } of matchFindings(known, findings).matches) {
    const path = earlier && pathsAt.get(finding.location)?.find(({ source }) => !earlier.sources.includes(source));
    if (!path) continue;
    const text = await SourceText.read(snapshot, new Set(path.steps.map(({ location }) => location.file)), mask);
    finding.message = path.message;
    finding.entry = path.entry;
    finding.steps = path.steps.map((step) => ({ ...step, excerpt: text.around(step.location) }));
  }
}
