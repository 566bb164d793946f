import { z } from 'zod';
import { canonicalName, type Release, VERSION } from './lockfiles/read.ts';
import { compareVersions } from './versions.ts';

export const idSchema = z.string().regex(/^\w[\w.:-]{0,99}$/);
const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const bound = z.string().optional();

/** The part of an OSV record that we use. */
export const recordSchema = z.object({
  id: idSchema,
  withdrawn: z.string().nullish(),
  aliases: listOf(z.string()),
  summary: z.string().nullish(),
  severity: listOf(z.object({ score: z.string() })),
  database_specific: z.object({ severity: z.string().optional() }).optional().catch(undefined),
  affected: listOf(
    z.object({
      package: z.object({ ecosystem: z.string(), name: z.string() }).optional(),
      versions: listOf(z.string()),
      ranges: listOf(
        z.object({
          type: z.string(),
          events: listOf(z.object({ introduced: bound, fixed: bound, last_affected: bound })),
        }),
      ),
    }),
  ),
});

export type OsvRecord = z.output<typeof recordSchema>;
type Range = OsvRecord['affected'][number]['ranges'][number];

export const keyOf = ({ ecosystem, name, version }: Release) => `${ecosystem} ${name} ${version}`;

/** What a source of advisories knows. A release that it couldn't look up has no answer. */
export interface Answers {
  records: Map<string, OsvRecord[]>;
  problems: string[];
}

function affectedOf({ affected }: OsvRecord, { ecosystem, name }: Release) {
  return affected.filter(
    (each) =>
      each.package?.ecosystem.split(':')[0] === ecosystem && canonicalName(ecosystem, each.package.name) === name,
  );
}

function isInRange({ type, events }: Range, { ecosystem, version }: Release): boolean {
  if (type === 'GIT') return false;
  // "0" comes before every version, even a pre-release of 0.0.0.
  const compare = (a: string, b: string) =>
    a === '0' || b === '0' ? Number(b === '0') - Number(a === '0') : compareVersions(ecosystem, a, b);
  // At one version, a fix ends the range before, and the last affected ends the range that starts there.
  const sorted = (['fixed', 'introduced', 'last_affected'] as const)
    .flatMap((kind) => events.flatMap(({ [kind]: at }) => (at ? [{ kind, at }] : [])))
    .sort((a, b) => compare(a.at, b.at));
  const last = sorted.findLast(({ kind, at }) => compare(at, version) < (kind === 'last_affected' ? 0 : 1));
  return last?.kind === 'introduced';
}

export function affects(record: OsvRecord, release: Release): boolean {
  const isListed = (version: string) => compareVersions(release.ecosystem, version, release.version) === 0;
  return affectedOf(record, release).some(
    ({ versions, ranges }) => ranges.some((range) => isInRange(range, release)) || versions.some(isListed),
  );
}

/** The first later version that the records name as a fix, and that none of them affects. */
export function fixedVersionOf(records: OsvRecord[], release: Release): string | undefined {
  const compare = (a: string, b: string) => compareVersions(release.ecosystem, a, b);
  return records
    .flatMap((record) => affectedOf(record, release))
    .flatMap(({ ranges }) => ranges.filter(({ type }) => type !== 'GIT'))
    .flatMap(({ events }) => events.flatMap(({ fixed }) => fixed ?? []))
    .filter((version) => VERSION.test(version) && compare(version, release.version) > 0)
    .sort(compare)
    .find((version) => !records.some((record) => affects(record, { ...release, version })));
}

/** Databases publish one flaw under several ids. GitHub's record comes first, since it has been given a severity. */
export function groupAliases(records: OsvRecord[]): OsvRecord[][] {
  let groups: OsvRecord[][] = [];
  const idsOf = ({ id, aliases }: OsvRecord) => [id, ...aliases];
  for (const record of new Map(records.map((each) => [each.id, each])).values()) {
    const ids = new Set(idsOf(record));
    const same = groups.filter((group) => group.flatMap(idsOf).some((id) => ids.has(id)));
    groups = [...groups.filter((group) => !same.includes(group)), [...same.flat(), record]];
  }
  const rank = ({ id }: OsvRecord) => (id.startsWith('GHSA-') ? ` ${id}` : id);
  return groups.map((group) => group.sort((a, b) => (rank(a) < rank(b) ? -1 : 1)));
}
