import type { AdvisorySource, LockfileCoverage } from '../../core/dependencies.ts';
import type { SnapshotFile } from '../../core/snapshot.ts';
import type { Trace } from '../../engine/index.ts';
import { append } from '../../engine/util.ts';
import { describeAdvisory } from './describe.ts';
import { importFinder } from './imports.ts';
import { type Dependency, type Lockfile, readLockfiles } from './lockfiles/read.ts';
import { type Answers, affects, groupAliases, keyOf } from './records.ts';

interface Tree {
  lockfiles: string[];
  /** Every file that isn't left out. */
  files: SnapshotFile[];
}

export interface CheckTask extends Tree {
  source: Exclude<AdvisorySource, { type: 'off' }>;
  base?: Tree;
  cacheDir?: string;
  isRequired: boolean;
}

export interface CheckResult {
  traces: Trace[];
  files: LockfileCoverage[];
  problems: string[];
}

const MAX_RELEASES = 50_000;

async function lookUp({ source, cacheDir, isRequired }: CheckTask, lockfiles: Lockfile[]): Promise<Answers> {
  const all = lockfiles.flatMap(({ dependencies }) => dependencies);
  const releases = [...new Map(all.map((release) => [keyOf(release), release])).values()];
  if (releases.length > MAX_RELEASES)
    return { records: new Map(), problems: [`The lockfiles name over ${MAX_RELEASES} versions of packages.`] };
  return source.type === 'api'
    ? (await import('./osv-api.ts')).lookUpOnline(source.url, releases, cacheDir, isRequired)
    : (await import('./osv-offline.ts')).lookUpOffline(source.folder, releases, cacheDir);
}

/** What a lockfile held at the base. A lockfile that is gone has moved, or has given way to another tool's. */
function baseFinder({ base, lockfiles }: CheckTask): (path: string) => Dependency[] {
  let earlier: Lockfile[] | undefined;
  return (path) => {
    earlier ??= base ? readLockfiles(base.lockfiles, base.files) : [];
    return earlier
      .filter((each) => each.path === path || !lockfiles.includes(each.path))
      .flatMap(({ dependencies }) => dependencies);
  };
}

/** Reads the lockfiles, and makes a trace for each advisory of each package in each. */
export async function checkDependencies(task: CheckTask): Promise<CheckResult> {
  const lockfiles = readLockfiles(task.lockfiles, task.files);
  const answers = await lookUp(task, lockfiles);
  const recordsOf = (entry: Dependency) =>
    answers.records.get(keyOf(entry))?.filter(({ withdrawn }) => !withdrawn) ?? [];
  const [importerOf, baseOf] = [importFinder(task.files), baseFinder(task)];

  const traces: Trace[] = [];
  for (const { path, dependencies } of lockfiles) {
    const byName = new Map<string, Dependency[]>();
    for (const entry of dependencies) if (recordsOf(entry).length > 0) append(byName, entry.name, entry);
    for (const [name, all] of byName) {
      const before = baseOf(path).filter((old) => old.name === name && old.ecosystem === all[0]?.ecosystem);
      for (const group of groupAliases(all.flatMap(recordsOf))) {
        const entries = all.filter((entry) => recordsOf(entry).some(({ id }) => group.some((each) => each.id === id)));
        const [[record, ...aliases], [entry, ...others]] = [group, entries];
        if (!record || !entry) continue;
        // The base is judged by the records just read, so an advisory published since its scan isn't blamed on the change.
        const isInBase = before.some(
          (old) => entries.some(({ version }) => version === old.version) || group.some((each) => affects(each, old)),
        );
        const importers = entries.map(importerOf);
        const importer = importers.find(Boolean) ?? importers[0] ?? null;
        traces.push(
          describeAdvisory({ records: [record, ...aliases], entries: [entry, ...others], importer, isInBase }),
        );
      }
    }
  }
  return {
    traces,
    files: lockfiles.map(({ path, dependencies, unpinned, problem }) => ({
      path,
      checked: !problem && dependencies.every((entry) => answers.records.has(keyOf(entry))),
      packages: new Set(dependencies.map(keyOf)).size,
      unpinned,
    })),
    problems: [
      ...answers.problems,
      ...lockfiles.flatMap(({ path, problem }) => (problem ? `${path} couldn't be read: ${problem}.` : [])),
    ],
  };
}
