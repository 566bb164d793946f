import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry } from 'yauzl';
import type { Ecosystem } from '../../core/dependencies.ts';
import { codeOf } from '../../core/errors.ts';
import { Cache } from '../../engine/cache.ts';
import { append } from '../../engine/util.ts';
import { ZipReader } from '../../sources/zip/zip-reader.ts';
import { canonicalName, type Release } from './lockfiles/read.ts';
import { type Answers, affects, keyOf, type OsvRecord, recordSchema } from './records.ts';

async function* textsOfZip(path: string): AsyncGenerator<string> {
  const reader = new ZipReader(path);
  try {
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, reader.size);
    for await (const entry of zip.eachEntry() as AsyncIterable<Entry>) {
      if (!entry.fileName.endsWith('.json')) continue;
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const data = reader.dataOf(entry, fileDataStart);
      yield (Array.isArray(data) ? Buffer.concat(data) : await buffer(data)).toString();
    }
  } finally {
    reader.dispose();
  }
}

function* textsOfFiles(paths: string[]): Generator<string> {
  for (const path of paths) yield readFileSync(path, 'utf8');
}

/** The records of the packages that are wanted, by name. */
async function readRecords(folder: string, ecosystem: Ecosystem, names: string[], cacheDir?: string) {
  const home = join(folder, ecosystem);
  const zip = statSync(join(home, 'all.zip'), { throwIfNoEntry: false });
  // A folder of records has no one date to tell a change by.
  const format = `osv-1 ${home} ${zip?.size} ${zip?.mtimeMs}`;
  const cache = zip && (await Cache.open<OsvRecord[]>(cacheDir, `advisories-${ecosystem}`, format));
  const byName = new Map(names.map((name) => [name, cache?.get(name) ?? []]));
  const unknown = new Set(names.filter((name) => !cache?.get(name)));
  if (unknown.size === 0) return byName;

  const loose = () => readdirSync(home).flatMap((name) => (name.endsWith('.json') ? join(home, name) : []));
  let count = 0;
  for await (const text of zip ? textsOfZip(join(home, 'all.zip')) : textsOfFiles(loose())) {
    count++;
    const record: { affected?: { package?: { name?: string } }[] } = JSON.parse(text);
    const named = new Set(record.affected?.map((each) => canonicalName(ecosystem, each.package?.name ?? '')));
    for (const name of named) if (unknown.has(name)) append(byName, name, recordSchema.parse(record));
  }
  if (count === 0) throw Object.assign(new Error('No records'), { code: 'ENOENT' });
  for (const name of unknown) cache?.set(name, byName.get(name) ?? []);
  await cache?.save();
  return byName;
}

/** Looks releases up in a folder that holds `ECOSYSTEM/all.zip`, or those zips' files. */
export async function lookUpOffline(folder: string, releases: Release[], cacheDir?: string): Promise<Answers> {
  const answers: Answers = { records: new Map(), problems: [] };
  for (const ecosystem of new Set(releases.map((each) => each.ecosystem))) {
    const own = releases.filter((each) => each.ecosystem === ecosystem);
    try {
      const byName = await readRecords(
        folder,
        ecosystem,
        own.map(({ name }) => name),
        cacheDir,
      );
      for (const release of own)
        answers.records.set(
          keyOf(release),
          byName.get(release.name)?.filter((record) => affects(record, release)) ?? [],
        );
    } catch (error) {
      const problem = codeOf(error) === 'ENOENT' ? 'has no' : `has an unreadable (${codeOf(error) ?? 'damaged'})`;
      answers.problems.push(`The offline copy of OSV in OSV_OFFLINE_DIR ${problem} ${ecosystem}/all.zip.`);
    }
  }
  return answers;
}
