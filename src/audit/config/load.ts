import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Snapshot, SnapshotFile } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';
import type { ModelText } from '../../engine/index.ts';
import { Config, type Section } from './config.ts';
import { ConfigError } from './config-error.ts';
import type { ConfigFile, KeyPath } from './parse.ts';
import { matchPaths, tidyPath } from './patterns.ts';

export const CONFIG_NAME = /^\.proofline\.ya?ml$/i;
const MAX_BYTES = 256 * 1024;

async function readText({ path, diskPath, size }: SnapshotFile): Promise<string> {
  if (size > MAX_BYTES) throw new ConfigError(`${path} is too large: the limit is ${MAX_BYTES / 1024} KB.`);
  const text = decodeText(await readFile(diskPath));
  if (text === undefined) throw new ConfigError(`${path} isn't a text file.`);
  return text;
}

function findConfigFile({ files, skipped }: Snapshot): SnapshotFile | undefined {
  const unread = skipped.find(({ path }) => CONFIG_NAME.test(path));
  if (unread) throw new ConfigError(`${unread.path} can't be read. ${unread.detail ?? 'Links are never followed'}.`);
  const [file, rival] = files.filter(({ path }) => CONFIG_NAME.test(path));
  if (file && rival) throw new ConfigError(`There is both a ${file.path} and a ${rival.path}. Keep one.`);
  return file;
}

function findModels(
  snapshot: Snapshot,
  file: ConfigFile,
  { folder, settings }: Section,
  keys: KeyPath,
): SnapshotFile[] {
  const candidates = snapshot.files.filter(({ path }) => path.startsWith(folder) && /\.ya?ml$/i.test(path));
  return (settings.models ?? []).flatMap((pattern, index) => {
    const matches = matchPaths([`/${tidyPath(pattern).replace(/^\//, '')}`]);
    const found = candidates.filter(({ path }) => matches(path.slice(folder.length)));
    if (found.length === 0) throw file.errorAt([...keys, 'models', index], `matches no YAML file: ${pattern}`);
    return found;
  });
}

/** Reads `.proofline.yml` from a snapshot's root, with the models that it names. Throws a `ConfigError`. */
export async function loadConfig(snapshot: Snapshot): Promise<Config> {
  const found = findConfigFile(snapshot);
  if (!found) return new Config();

  // Most scans have no config, and need not wait for its parser to load.
  const { ConfigFile } = await import('./parse.ts');
  const file = new ConfigFile(found.path, await readText(found));
  const { apps = {}, ...settings } = file.parse();
  const root = { folder: '', settings };
  const sections: Section[] = [root];
  const modelFiles = findModels(snapshot, file, root, []);
  for (const [name, appSettings] of Object.entries(apps)) {
    const folder = posix.normalize(`./${tidyPath(name)}/`).replace(/^\.\/$/, '');
    if (![...snapshot.files, ...snapshot.skipped].some(({ path }) => path.startsWith(folder))) {
      throw file.errorAt(['apps', name], 'is not a folder of the scanned code');
    }
    const section = { folder, settings: appSettings };
    sections.push(section);
    modelFiles.push(...findModels(snapshot, file, section, ['apps', name]));
  }

  const models: ModelText[] = [];
  for (const model of new Set(modelFiles)) models.push({ name: model.path, text: await readText(model) });
  return new Config(sections, models);
}
