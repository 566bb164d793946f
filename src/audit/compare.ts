import { isGap, type SkippedFile } from '../core/coverage.ts';
import { type ChangedFile, hasLine } from '../core/diff.ts';
import { type Finding, isAtLeast, type Location, type Severity, severities } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { type AddedIgnore, listAddedIgnores } from './added-ignores.ts';
import type { Config } from './config/config.ts';
import { withCurrentAdvisories } from './dependencies/layer.ts';
import { splitFingerprint } from './fingerprint.ts';
import { type Suggestion, suggestionOf } from './fixes/suggestion.ts';
import { matchFindings } from './match.ts';

const NO_LONGER_READ = 'It was scanned before this change.';

/** What a comparison needs of the merge base's report. */
export interface Baseline extends Pick<Report, 'findings' | 'ignored'> {
  /** The paths of its gaps. */
  gaps: string[];
  filesRead: string[];
  /** Why its engine didn't finish. */
  failure?: string;
}

export interface ComparisonInput {
  head: Report;
  snapshot: Snapshot;
  base: Baseline;
  diff: ChangedFile[];
  /** Both sides were audited under it. */
  config: Config;
  /** In place of the config's `fail_on`. */
  failOn?: Severity | null;
  /** The keys of the added ignores that take effect. */
  honoured: 'all' | string[];
}

export interface Introduced {
  finding: Finding;
  /** At or above `fail_on`. */
  fails: boolean;
  /** If the base has the dangerous call already, the inputs that didn't reach it there. */
  newSources?: string[];
  /** The line of the diff that has most to do with it. */
  anchor?: { file: string; line: number };
  suggestion?: Suggestion;
}

export interface Comparison {
  introduced: Introduced[];
  /** New findings that an added ignore silences. */
  silenced: Report['ignored'];
  addedIgnores: (AddedIgnore & { honoured: boolean })[];
  /** How many of the base's findings remain, and how many are gone from files that were read. */
  known: number;
  resolved: number;
  /** Gaps in changed files, gaps that the base lacks, and files that were read there and are now left out. */
  broken: SkippedFile[];
  /** Changed files that policy or language leaves out. */
  leftOut: SkippedFile[];
}

export function toBaseline({ findings, ignored, coverage }: Report): Baseline {
  const failure = coverage.layers.find(({ layer }) => layer === 'engine')?.reason;
  const gaps = coverage.skipped.filter(isGap).map(({ path }) => path);
  return { findings, ignored, gaps, filesRead: coverage.filesRead, failure };
}

/** Gives the entry that lists a file, or a folder that holds it. */
function skipFinder({ coverage }: Report): (path: string) => SkippedFile | undefined {
  const byPath = new Map(coverage.skipped.map((file) => [file.path, file]));
  return (path) => {
    const folders = [...`${path}/`.matchAll(/\//g)].map(({ index }) => `${path}/`.slice(0, index + 1));
    return [path, ...folders].map((name) => byPath.get(name)).find(Boolean);
  };
}

function anchorFinder({ head, diff }: ComparisonInput) {
  const files = new Map(diff.map((file) => [file.path, file]));
  const stemOf = ({ fingerprint }: Finding) => splitFingerprint(fingerprint).stem;
  const twins = new Map<string, Location[]>();
  for (const each of head.findings) twins.set(stemOf(each), [...(twins.get(stemOf(each)) ?? []), each.location]);

  return (finding: Finding, sources: string[]): Introduced['anchor'] => {
    const handlers = head.routes
      .filter(({ method, path }) => sources.some((source) => source.startsWith(`${method} ${path} `)))
      .map(({ handler }) => handler.location);
    const steps = finding.steps.map(({ location }) => location).reverse();
    // Of identical calls the last counts as new, though the copy may be the first.
    const places = [finding.location, ...(twins.get(stemOf(finding)) ?? []), ...steps, ...handlers];
    for (const part of ['added', 'shown'] as const) {
      const place = places.find(({ file, line }) => hasLine(files.get(file)?.[part], line));
      if (place) return { file: place.file, line: place.line };
    }
    return undefined;
  };
}

function compareCoverage({ head, base, diff }: ComparisonInput): Pick<Comparison, 'broken' | 'leftOut'> {
  const skipOf = skipFinder(head);
  const changed = new Set(diff.map(({ path }) => skipOf(path)?.path));
  const oldGaps = new Set(base.gaps);
  const { skipped } = head.coverage;
  // Only the config may take code out of the scan. A header, control characters or padding would let its author do so.
  const stillRead = new Set(head.coverage.filesRead);
  const wasRead = new Set(base.filesRead.filter((path) => !stillRead.has(path)).map((path) => skipOf(path)?.path));
  const isBroken = (file: SkippedFile) =>
    isGap(file) ? changed.has(file.path) || !oldGaps.has(file.path) : wasRead.has(file.path);
  return {
    broken: skipped.filter(isBroken).map((file) => (isGap(file) ? file : { ...file, detail: NO_LONGER_READ })),
    leftOut: skipped.filter((file) => !isBroken(file) && changed.has(file.path)),
  };
}

/** Tells what a change brought in from what its merge base already had. */
export async function compareWithBase(input: ComparisonInput): Promise<Comparison> {
  const { head, config, honoured } = input;
  const base = withCurrentAdvisories(input.base, head);
  const byComment = ({ ignored }: Pick<Report, 'ignored'>) =>
    new Map(
      ignored
        .filter(({ finding }) => config.rank(finding.rule, finding.location.file) !== 'off')
        .map(({ finding, reason }) => [finding, reason]),
    );
  const [ignoredBefore, ignoredNow] = [byComment(base), byComment(head)];
  const { matches, gone } = matchFindings(
    [...base.findings, ...ignoredBefore.keys()],
    [...head.findings, ...ignoredNow.keys()],
  );

  const newlyIgnored = matches.flatMap(({ finding, earlier, isNew }) => {
    const reason = ignoredNow.get(finding);
    return reason === undefined || (earlier && ignoredBefore.has(earlier)) ? [] : [{ finding, reason, isNew }];
  });
  const addedIgnores = (await listAddedIgnores(input, newlyIgnored)).map((ignore) => ({
    ...ignore,
    honoured: honoured === 'all' || honoured.includes(ignore.key),
  }));
  const inEffect = new Set(addedIgnores.filter((each) => each.honoured).map(({ file, line }) => `${file}:${line}`));
  const silenced = newlyIgnored.filter(
    ({ finding: { location }, isNew }) => isNew && inEffect.has(`${location.file}:${location.line}`),
  );
  const isSilenced = new Set(silenced.map(({ finding }) => finding));

  const anchorOf = anchorFinder(input);
  const fails = ({ severity, location }: Finding) => isAtLeast(severity, input.failOn ?? config.failOn(location.file));
  const introduced: Introduced[] = [];
  let known = 0;
  for (const { finding, earlier, isNew } of matches) {
    const lostItsIgnore = earlier !== undefined && ignoredBefore.has(earlier) && !ignoredNow.has(finding);
    const isWorse = earlier !== undefined && !ignoredNow.has(finding) && fails(finding) && !fails(earlier);
    if (!isNew && !lostItsIgnore && !isWorse) known += Number(!ignoredNow.has(finding));
    else if (!isSilenced.has(finding)) {
      const newSources = earlier && isNew ? finding.sources.filter((key) => !earlier.sources.includes(key)) : undefined;
      const anchor = anchorOf(finding, newSources ?? finding.sources);
      const suggestion = suggestionOf(finding.patch, input.diff);
      introduced.push({ finding, fails: fails(finding), newSources, anchor, suggestion });
    }
  }
  introduced.sort((a, b) => severities.indexOf(b.finding.severity) - severities.indexOf(a.finding.severity));

  const coverage = compareCoverage(input);
  const skipOf = skipFinder(head);
  const canTell = !toBaseline(head).failure && coverage.broken.length === 0;
  const wasRead = ({ steps }: Finding) => steps.every(({ location }) => !skipOf(location.file));
  const resolved = gone.filter((each) => canTell && !ignoredBefore.has(each) && wasRead(each)).length;
  return {
    introduced,
    silenced: silenced.map(({ finding, reason }) => ({ finding, reason })),
    addedIgnores,
    known,
    resolved,
    ...coverage,
  };
}
