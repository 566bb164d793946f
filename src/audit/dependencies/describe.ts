import { scoreOfVector, severityOfScore } from '../../core/cvss.ts';
import type { Advisory } from '../../core/dependencies.ts';
import { type Severity, severities } from '../../core/finding.ts';
import type { Trace } from '../../engine/index.ts';
import type { Dependency } from './lockfiles/read.ts';
import { fixedVersionOf, idSchema, type OsvRecord } from './records.ts';
import { dependencyRule } from './rule.ts';
import { compareVersions } from './versions.ts';

const MAX_SUMMARY = 300;
const MAX_ALIASES = 10;

export interface Affected {
  /** One flaw's records, the main one first. */
  records: [OsvRecord, ...OsvRecord[]];
  /** One package's affected entries in one lockfile. */
  entries: [Dependency, ...Dependency[]];
  importer: string | false | null;
  isInBase: boolean;
}

function severityOf(records: OsvRecord[]): Severity {
  if (records.some(({ id }) => id.startsWith('MAL-'))) return 'critical';
  const stated = records.map((each) => each.database_specific?.severity?.toLowerCase().replace('moderate', 'medium'));
  const rated = severities.findLast((severity) => stated.includes(severity));
  const vectors = records.flatMap(({ severity }) => severity.map(({ score }) => score)).sort();
  const score = vectors.map(scoreOfVector).find((each) => each !== undefined);
  return rated ?? (score === undefined ? 'medium' : severityOfScore(score));
}

function describeUse(importer: Affected['importer']): string {
  if (importer === null) return 'No import of it was seen, but it can be loaded without one.';
  return importer
    ? `It is imported by ${importer}.`
    : "It isn't imported by this code, though another package may use it.";
}

export function describeAdvisory({ records, entries, importer, isInBase }: Affected): Trace {
  const [{ id }] = records;
  const [{ ecosystem, name, location }] = entries;
  const versions = [...new Set(entries.map(({ version }) => version))].sort((a, b) => compareVersions(ecosystem, a, b));
  const fixedVersion = fixedVersionOf(records, { ecosystem, name, version: versions.at(-1) ?? '' }) ?? null;
  const aliases = [...new Set(records.flatMap((record) => [record.id, ...record.aliases]))]
    .filter((each) => each !== id && idSchema.safeParse(each).success)
    .sort()
    .slice(0, MAX_ALIASES);
  const imported = importer === null ? null : importer !== false;
  const advisory: Advisory = { id, aliases, ecosystem, package: name, versions, fixedVersion, imported };
  const summary = records
    .find((record) => record.summary)
    ?.summary?.replace(/\s+/g, ' ')
    .slice(0, MAX_SUMMARY);
  const release = `${name} ${versions.join(', ')}`;
  const names = aliases.length > 0 ? `${id} (${aliases.join(', ')})` : id;
  const action = fixedVersion ? `Upgrade \`${name}\` to \`${fixedVersion}\` or later.` : 'No fixed version is known.';
  return {
    rule: dependencyRule.id,
    title: `${dependencyRule.title}: ${name} (${id})`,
    severity: severityOf(records),
    cwe: dependencyRule.cwes[0],
    evidence: 'traced',
    message: [
      `${release} is affected by ${names}${summary ? `: ${summary.replace(/[. ]$/, '')}` : ''}.`,
      fixedVersion ? `It is fixed in ${fixedVersion}.` : 'No fixed version is known.',
      describeUse(importer),
    ].join(' '),
    fix: `${action} See [${id}](https://osv.dev/vulnerability/${id}).`,
    location,
    // The version is no part of its identity, so a dismissal lasts through an upgrade that doesn't fix it.
    scope: name,
    sink: id,
    sources: [`${ecosystem} ${name}`],
    steps: [{ kind: 'sink', note: `${release} is listed here.`, location }],
    advisory: isInBase ? { ...advisory, isInBase } : advisory,
  };
}
