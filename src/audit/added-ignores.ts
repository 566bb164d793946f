import { createHash } from 'node:crypto';
import { type ChangedFile, hasLine } from '../core/diff.ts';
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { ignoredLines, MARKER } from './ignore-comments.ts';
import { clipped, SourceText } from './source-text.ts';

const MAX_REASON_LENGTH = 500;

export interface AddedIgnore {
  /** Outlives a move within the file, but not a change to the reason or to what it silences. */
  key: string;
  file: string;
  /** The line that it covers. */
  line: number;
  reason: string;
  /** A finding of this change, one that the base has, or none. */
  silences: 'new' | 'known' | 'nothing';
}

interface NewlyIgnored {
  finding: Finding;
  reason: string;
  isNew: boolean;
}

/** The ignore comments on added lines, and older ones that now silence something that they didn't. */
export async function listAddedIgnores(
  { head, snapshot, diff }: { head: Report; snapshot: Snapshot; diff: ChangedFile[] },
  newlyIgnored: NewlyIgnored[],
): Promise<AddedIgnore[]> {
  const places = new Map<string, { file: string; line: number; reason: string; under: NewlyIgnored[] }>();
  const placeAt = (file: string, line: number, reason: string) => {
    const place = places.get(`${file}:${line}`) ?? { file, line, reason, under: [] };
    places.set(`${file}:${line}`, place);
    return place;
  };

  const read = new Set(head.coverage.filesRead);
  const changed = diff.filter(({ path }) => read.has(path));
  const source = await SourceText.read(snapshot, new Set(changed.map(({ path }) => path)));
  for (const { path, added } of changed) {
    const lines = source.lines(path);
    for (const [line, reason] of ignoredLines(path, lines)) {
      const comment = [line, line - 1].find((each) => lines[each - 1]?.includes(MARKER));
      if (hasLine(added, comment ?? line - 1)) placeAt(path, line, clipped(reason, MAX_REASON_LENGTH));
    }
  }
  for (const each of newlyIgnored) {
    placeAt(each.finding.location.file, each.finding.location.line, each.reason).under.push(each);
  }

  return [...places.values()].map(({ under, ...place }) => {
    const silenced = under.map(({ finding }) => [finding.fingerprint, finding.sources]);
    const hash = createHash('sha256').update(JSON.stringify([place.file, place.reason, silenced]));
    const silences = under.length === 0 ? 'nothing' : under.some(({ isNew }) => isNew) ? 'new' : 'known';
    return { key: hash.digest('hex').slice(0, 32), ...place, silences };
  });
}
