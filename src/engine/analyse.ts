import { Cache, hashOf } from './cache.ts';
import { type Runtime, runtimes } from './languages/runtimes.ts';
import { Models } from './modelling/load.ts';
import { readFiles, type SourceFile } from './read/read-files.ts';
import { sourceTree } from './read/source-tree.ts';
import { type Analysis, trace } from './trace.ts';
import type { EngineInput, EngineResult, Trace } from './types.ts';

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
  if (earlier && [...earlier.read].every(([path, hash]) => hashOfFile(tree.readText(path)) === hash))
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

/** Reads a snapshot's code, and traces untrusted input through it to dangerous calls. */
export async function analyse(input: EngineInput): Promise<EngineResult> {
  const languages = runtimes.map(({ language }) => language);
  const models = await Models.load(input.models ?? [], languages);
  const { files, skipped, saving } = await readFiles(input);

  const analyses: Analysis[] = [];
  for (const runtime of runtimes) {
    const own = files.filter(({ frontEnd }) => frontEnd.language === runtime.language);
    if (own.length > 0) analyses.push(await analyseLanguage(input, runtime, models, own));
  }
  await saving;
  return {
    traces: analyses.flatMap(({ traces }) => traces).sort(inFileOrder),
    routes: analyses.flatMap(({ routes }) => routes),
    filesRead: files.map(({ path }) => path),
    linesRead: files.reduce((sum, { lines }) => sum + lines, 0),
    skipped: [...skipped, ...analyses.flatMap((analysis) => analysis.skipped)],
  };
}
