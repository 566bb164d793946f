import { readFileSync } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import type { SkippedFile } from '../core/coverage.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { decodeText } from '../core/text.ts';
import type { SourceTree } from './languages/language.ts';
import { type Runtime, runtimes } from './languages/runtimes.ts';
import { link } from './link/link.ts';
import type { LinkedFunction } from './link/program.ts';
import type { Catalogue } from './modelling/catalogue.ts';
import { catalogueLoader } from './modelling/load.ts';
import { readFiles, type SourceFile } from './read/read-files.ts';
import { MAX_FILE_BYTES } from './read/select.ts';
import { buildTraces } from './report/traces.ts';
import { RouteTable } from './routes/route-table.ts';
import { Solver } from './taint/solver.ts';
import { declaredSources, librarySources, modelledSources } from './taint/sources.ts';
import type { EngineInput, EngineResult, Trace } from './types.ts';
import { append } from './util.ts';

type Analysis = Pick<EngineResult, 'traces' | 'routes' | 'skipped'>;

function sourceTree(snapshot: Snapshot, files: SourceFile[]): SourceTree {
  const byPath = new Map(snapshot.files.map((file) => [file.path, file]));
  return {
    paths: [...byPath.keys()],
    modules: new Map(files.map(({ path, module }) => [path, module])),
    readText(path) {
      const file = byPath.get(path);
      try {
        return file && file.size <= MAX_FILE_BYTES ? decodeText(readFileSync(file.diskPath)) : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

function overBudget(functions: Set<LinkedFunction>): SkippedFile[] {
  const names = new Map<string, string[]>();
  for (const { file, name } of functions) append(names, file.path, name || 'an unnamed function');
  return [...names].map(([path, all]) => ({
    path,
    reason: 'over_budget',
    detail: `Input took too many ways to follow them all in ${[...new Set(all)].slice(0, 3).join(', ')}.`,
  }));
}

async function trace(
  input: EngineInput,
  runtime: Runtime,
  catalogue: Catalogue,
  files: SourceFile[],
): Promise<Analysis> {
  const { signal, onProgress } = input;
  onProgress?.({ phase: 'trace', done: 0, total: 0 });
  await breathe(undefined, { signal });
  const tree = sourceTree(input.snapshot, files);
  const adapters = runtime.adapters(tree);
  const linked = link(files, catalogue, runtime.resolver(tree, catalogue), runtime.dialect, (unsolved) => {
    for (const adapter of adapters) adapter.prepare?.(unsolved);
  });
  const routes = new RouteTable(linked, adapters);
  const solver = new Solver(linked);
  const sources = [
    ...modelledSources(solver, routes, adapters),
    ...declaredSources(solver, routes),
    ...librarySources(solver, routes),
  ];

  let pausedAt = 0;
  for (const [done, source] of sources.entries()) {
    solver.addSource(source);
    while (solver.step()) {
      if (performance.now() - pausedAt < 100) continue;
      onProgress?.({ phase: 'trace', done, total: sources.length });
      await breathe(undefined, { signal });
      pausedAt = performance.now();
    }
  }
  onProgress?.({ phase: 'trace', done: sources.length, total: sources.length });
  return {
    traces: buildTraces(solver, routes),
    routes: routes.routes(solver.sources),
    skipped: overBudget(solver.overBudget),
  };
}

function inFileOrder({ location: a, rule: first }: Trace, { location: b, rule: second }: Trace): number {
  const compare = (x: string, y: string) => (x < y ? -1 : Number(x > y));
  return compare(a.file, b.file) || a.line - b.line || a.column - b.column || compare(first, second);
}

/** Reads a snapshot's code, and traces untrusted input through it to dangerous calls. */
export async function analyse(input: EngineInput): Promise<EngineResult> {
  const languages = runtimes.map(({ language }) => language);
  const catalogueOf = catalogueLoader(input.models ?? [], languages);
  const { files, skipped } = await readFiles(input);

  const analyses: Analysis[] = [];
  for (const runtime of runtimes) {
    const own = files.filter(({ frontEnd }) => frontEnd.language === runtime.language);
    if (own.length > 0) analyses.push(await trace(input, runtime, catalogueOf(runtime.language), own));
  }
  return {
    traces: analyses.flatMap(({ traces }) => traces).sort(inFileOrder),
    routes: analyses.flatMap(({ routes }) => routes),
    filesRead: files.map(({ path }) => path),
    linesRead: files.reduce((sum, { lines }) => sum + lines, 0),
    skipped: [...skipped, ...analyses.flatMap((analysis) => analysis.skipped)],
  };
}
