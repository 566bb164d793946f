import { Cache, hashOf } from './cache.ts';
import { type Runtime, runtimes } from './languages/runtimes.ts';
import { Models } from './modelling/load.ts';
import { readFiles, type SourceFile } from './read/read-files.ts';
import { sourceTree } from './read/source-tree.ts';
import { CodeMap } from './routes/code-map.ts';
import { scanSecrets } from './secrets/scan.ts';
import { type Analysis, trace } from './trace.ts';
import type { EngineInput, EngineResult, Trace } from './types.ts';
import { scanWorkflows } from './workflows/scan.ts';

const UNMASKED_KEYS = new Set(['file', 'rule', 'kind', 'severity', 'evidence']);

/** An analysis, with the hash of each other file that it read, such as a manifest. */
interface CachedAnalysis {
  analysis: Analysis;
  read: Map<string, string>;
}

/** Traces one language, unless its code, its models and its manifests are those of an earlier scan. */
async function analyseLanguage(
  input: EngineInput,
  runtime: Runtime,
  models: Models,
  files: SourceFile[],
): Promise<Analysis> {
  const { language } = runtime;
  const tree = sourceTree(input.snapshot, files);
  const hashOfFile = (text: string | undefined) => (text === undefined ? '' : hashOf(text));
  const cache = await Cache.open<CachedAnalysis>(input.cacheDir, `analysis-${language}`);
  const key = hashOf(
    models.hash(language),
    tree.paths.join('\0'),
    files.map(({ path, hash }) => `${path}\0${hash}`).join('\0'),
  );
  const earlier = cache?.get(key);
  const isEnough = earlier && (earlier.analysis.graph || !input.withMap);
  if (isEnough && [...earlier.read].every(([path, hash]) => hashOfFile(tree.readText(path)) === hash))
    return earlier.analysis;

  const read = new Map<string, string>();
  const readText = (path: string) => {
    const text = tree.readText(path);
    read.set(path, hashOfFile(text));
    return text;
  };
  const analysis = await trace(input, runtime, await models.catalogue(language), files, { ...tree, readText });
  cache?.set(key, { analysis, read });
  await cache?.save();
  return analysis;
}

function inFileOrder({ location: a, rule: first }: Trace, { location: b, rule: second }: Trace): number {
  const compare = (x: string, y: string) => (x < y ? -1 : Number(x > y));
  return compare(a.file, b.file) || a.line - b.line || a.column - b.column || compare(first, second);
}

/** A constant can become part of a route's path, and so of any text about that route. */
function hideIn<Value>(value: Value, hide: (text: string) => string): Value {
  const json = JSON.stringify(value);
  if (hide(json) === json) return value;
  return JSON.parse(json, (key, part) => (typeof part === 'string' && !UNMASKED_KEYS.has(key) ? hide(part) : part));
}

/** Reads a snapshot's code, traces untrusted input through it to dangerous calls, and looks for secrets. */
export async function analyse(input: EngineInput): Promise<EngineResult> {
  const languages = runtimes.map(({ language }) => language);
  const models = await Models.load(input.models ?? [], languages);
  const { files, skipped, saving } = await readFiles(input);

  const analyses: Analysis[] = [];
  for (const runtime of runtimes) {
    const own = files.filter(({ frontEnd }) => frontEnd.language === runtime.language);
    if (own.length > 0) analyses.push(await analyseLanguage(input, runtime, models, own));
  }
  const unread = new Set(skipped.map(({ path }) => path));
  const isBuilt = new Set(
    skipped.filter(({ reason }) => reason === 'minified' || reason === 'generated').map(({ path }) => path),
  );
  const secrets = await scanSecrets({
    ...input,
    keys: analyses.flatMap(({ keys }) => keys),
    leaveOut: (path) => (isBuilt.has(path) ? 'generated' : input.leaveOut?.(path)),
  });
  const workflows = scanWorkflows(input);
  await saving;
  return {
    traces: hideIn(
      [...analyses, secrets, workflows].flatMap(({ traces }) => traces),
      secrets.hide,
    ).sort(inFileOrder),
    routes: hideIn(
      analyses.flatMap(({ routes }) => routes),
      secrets.hide,
    ),
    filesRead: [...files.map(({ path }) => path), ...workflows.filesRead],
    linesRead: files.reduce((sum, { lines }) => sum + lines, workflows.linesRead),
    skipped: [
      ...skipped,
      ...analyses.flatMap((analysis) => analysis.skipped),
      ...workflows.skipped,
      ...secrets.skipped.filter(({ path }) => !unread.has(path)),
    ],
    mask: secrets.mask,
    map: input.withMap ? new CodeMap(analyses.flatMap(({ graph }) => graph ?? [])) : undefined,
  };
}
