import { posix } from 'node:path';
import type { Finding } from '../core/finding.ts';
import { splitFingerprint } from './fingerprint.ts';

/** What must be kept of a finding to know it again. */
export interface Matchable extends Pick<Finding, 'rule' | 'fingerprint' | 'scope' | 'sink' | 'sources'> {
  location: { file: string };
}

export interface Match<Earlier> {
  finding: Finding;
  /** The same flaw in the earlier scan. */
  earlier?: Earlier;
  /** It has no earlier match, or an input reaches it that didn't before. It then inherits no dismissal. */
  isNew: boolean;
}

export interface Matching<Earlier> {
  /** One for each current finding, in the same order. */
  matches: Match<Earlier>[];
  /** The earlier findings that nothing matched. */
  gone: Earlier[];
}

/** What may have stayed the same, besides the rule and the call, from the smallest move to the largest. */
const survivors: ((finding: Matchable) => unknown[])[] = [
  ({ location, sources }) => [location.file, sources],
  ({ location, scope, sources }) => [posix.basename(location.file), scope, sources],
  ({ scope, sources }) => [scope, sources],
  ({ sources }) => [sources],
  ({ location }) => [location.file],
  ({ scope }) => [scope],
];

function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Identical calls in one scope pair up in order, but only if they moved together. */
function groupForMove<Item extends Matchable>(items: Set<Item>, survivor: (finding: Matchable) => unknown[]) {
  const twins = groupBy(items, ({ fingerprint }) => splitFingerprint(fingerprint).stem);
  return groupBy(items, (item) => {
    const { stem, occurrence } = splitFingerprint(item.fingerprint);
    const count = twins.get(stem)?.length ?? 1;
    return JSON.stringify([item.rule, item.sink, count > 1 && [occurrence, count], survivor(item)]);
  });
}

/** Pairs findings with earlier ones: by fingerprint, then across moves and renames wherever only one pairing fits. */
export function matchFindings<Earlier extends Matchable>(
  earlier: readonly Earlier[],
  current: readonly Finding[],
): Matching<Earlier> {
  const pairs = new Map<Finding, Earlier>();
  const earlierLeft = new Set(earlier);
  const currentLeft = new Set(current);

  function pairUnique(before: Map<string, Earlier[]>, after: Map<string, Finding[]>): void {
    for (const [key, [finding, ...rivals]] of after) {
      const [match, ...others] = before.get(key) ?? [];
      if (!finding || !match || rivals.length > 0 || others.length > 0) continue;
      pairs.set(finding, match);
      earlierLeft.delete(match);
      currentLeft.delete(finding);
    }
  }

  const fingerprintOf = ({ fingerprint }: Matchable) => fingerprint;
  pairUnique(groupBy(earlierLeft, fingerprintOf), groupBy(currentLeft, fingerprintOf));
  for (const survivor of survivors)
    pairUnique(groupForMove(earlierLeft, survivor), groupForMove(currentLeft, survivor));

  const matches = current.map((finding): Match<Earlier> => {
    const match = pairs.get(finding);
    if (!match) return { finding, isNew: true };
    const known = new Set(match.sources);
    return { finding, earlier: match, isNew: finding.sources.some((source) => !known.has(source)) };
  });
  return { matches, gone: [...earlierLeft] };
}
