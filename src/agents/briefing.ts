import { hasLine } from '../core/diff.ts';
import type { Seen } from './code.ts';
import { describeKnown, describeRoute, type Subject } from './subject.ts';
import type { Target } from './targets.ts';
import { listed } from './text.ts';

const LINES_ABOVE = 3;
const MOST_CALLEES = 8;

function mostCommon(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).slice(0, 10);
  return ranked.map(([name, count]) => `${name.slice(0, 60)} (${count})`).join(', ') || 'none';
}

/** What the engine knows of the whole app. It costs nothing, so every specialist gets it. */
export function overview({ routes, sourceFiles }: Subject): string {
  if (routes.length === 0) return `The engine found no routes in the ${sourceFiles.length} source files.`;
  return [
    `The app has ${routes.length} routes. Frameworks: ${mostCommon(routes.map(({ framework }) => framework))}.`,
    `Guards in use: ${mostCommon(routes.flatMap(({ guards }) => guards))}.`,
  ].join('\n');
}

export function surveyTask(subject: Subject, targets: Target[]): string {
  const rows = targets.map(({ route, file }) => (route ? describeRoute(route).slice(0, 200) : file));
  return `${overview(subject)}\n\nThe most exposed:\n${listed([...new Set(rows)], 25)}`;
}

/** Says which lines a change brought in, in the files that matter here. */
export function describeChange({ diff }: Subject, files: string[]): string[] {
  if (!diff) return [];
  const spans = (ranges: number[][]) =>
    ranges
      .slice(0, 10)
      .map((range) => range.join('-'))
      .join(', ') || 'none';
  const rows = diff
    .filter(({ path }) => files.includes(path))
    .map(({ path, added, shown }) => `${path}: edited within ${spans(shown)}; new lines ${spans(added)}`);
  return [`This is the review of a change. Only a flaw that the change brings in counts.\n${listed(rows, 10)}`];
}

/** Each target with its code, as far as `maxBytes` goes. What is shown is added to `seen`. */
export function describeTargets(subject: Subject, targets: Target[], seen: Seen, maxBytes: number): string[] {
  const { code, map, known } = subject;
  // Line numbers and the lines above each handler take room of their own.
  let room = maxBytes * 1.25;
  const files = new Set<string>();
  const sections = targets.map(({ route, file, lines: [start, end], wasTraced }, index) => {
    const first = route ? Math.max(1, start - LINES_ABOVE) : start;
    const { text, last } = code.show(file, [first, end], room);
    room -= Buffer.byteLength(text);
    seen.add(file, [first, last]);
    const reach = route ? map.reachOf(route).slice(1) : [];
    for (const place of [{ file }, ...reach]) files.add(place.file);
    const callees = reach
      .sort((a, b) => Number(b.file === file) - Number(a.file === file))
      .slice(0, MOST_CALLEES)
      .map((each) => `${each.name.slice(0, 40)} (${each.file}:${each.line}-${each.endLine})`);
    const found = known.filter(({ location }) => location.file === file && hasLine([[start, end]], location.line));
    return [
      `Target ${index + 1}: ${route ? describeRoute(route) : `${file}, lines ${start}-${end}`}`,
      ...(wasTraced ? [] : ['Not read by the engine.']),
      ...(callees.length > 0 ? [`It runs: ${callees.join(', ')}`] : []),
      ...found.slice(0, 3).map((finding) => `Already found: ${describeKnown(finding)}`),
      text,
      ...(last < end ? [`Read lines ${last + 1}-${end} too.`] : []),
    ].join('\n');
  });
  return [...describeChange(subject, [...files]), ...sections];
}
