import { writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isGap } from '../src/core/coverage.ts';
import { isAtLeast } from '../src/core/finding.ts';
import type { Report } from '../src/core/report.ts';
import { type AppFigures, publishFigures } from './figures.ts';
import { firstCores, type Measurement, measure, measureScan, median, spread } from './measure.ts';
import { exportTree, inScratchFolder, type Revision } from './trees.ts';

export const nodeBB: Revision = { repo: 'NodeBB/NodeBB', commit: 'ab329b3b4c4d4cc9717b2938908649382cca2b39' };
const apps: Revision[] = [{ repo: 'outline/outline', commit: 'd77dcdf853868c5d5fe125c895c9b71f0eff5c68' }, nodeBB];

export interface SpeedOptions {
  runs: number;
  threads: number;
  only: RegExp;
}

function finished(run: Measurement, exitCodes: number[]): Measurement {
  if (run.exitCode !== null && exitCodes.includes(run.exitCode)) return run;
  throw new Error(`A timed process didn't finish (exit ${run.exitCode}): ${run.stderr.trim()}`);
}

/** Templates have no grammar here, so the floor leaves them out, which can only raise the ratio. */
function isScript(path: string): boolean {
  return /^(\.[cm]?[jt]sx?)?$/i.test(posix.extname(path));
}

async function timeApp(root: string, scratch: string, { runs, threads }: SpeedOptions) {
  const cores = firstCores(threads);
  const scan = (cache: string) => {
    const env = { XDG_CACHE_HOME: join(scratch, cache) };
    return finished(measureScan(root, ['--format', 'json', '--threads', String(threads)], { cores, env }), [0, 1]);
  };
  const list = join(scratch, 'files.json');
  const floor = () =>
    finished(measure(fileURLToPath(new URL('floor.js', import.meta.url)), [list, String(threads)], { cores }), [0]);

  const timed: Record<'cold' | 'floor' | 'warm', Measurement[]> = { cold: [scan('cache-0')], floor: [], warm: [] };
  const { coverage, findings }: Report = JSON.parse(timed.cold[0]?.stdout ?? '');
  await writeFile(list, JSON.stringify(coverage.filesRead.filter(isScript).map((path) => join(root, path))));
  for (let run = 0; run < runs; run++) {
    if (run > 0) timed.cold.push(scan(`cache-${run}`));
    timed.floor.push(floor());
    timed.warm.push(scan(`cache-${run}`));
  }

  const seconds = (side: Measurement[]) => median(side.map((run) => run.seconds));
  const range = (side: Measurement[]) => spread(side.map((run) => run.seconds));
  const tenths = (side: Measurement[]) => Math.round(seconds(side) * 10) / 10;
  const lines = Math.round(coverage.linesRead / 1000) * 1000;
  const cells = [
    String(coverage.filesRead.length),
    String(coverage.linesRead),
    range(timed.floor),
    range(timed.cold),
    (seconds(timed.cold) / seconds(timed.floor)).toFixed(2),
    range(timed.warm),
    `${Math.round(Math.max(...[...timed.cold, ...timed.warm].map(({ peakBytes }) => peakBytes)) / 1024 ** 2)} MB`,
    `${findings.length} (${findings.filter(({ severity }) => isAtLeast(severity, 'high')).length})`,
    String(coverage.skipped.filter(isGap).length),
  ];
  return { cells, figures: { lines, cold_seconds: tenths(timed.cold), warm_seconds: tenths(timed.warm) } };
}

/** Times whole processes in turn: a scan with an empty cache, the floor on the files that it read, a second scan. */
export async function timeApps(clones: string, options: SpeedOptions): Promise<string> {
  const { runs, threads, only } = options;
  const heading = [
    'App',
    'Files',
    'Lines',
    'Floor',
    'Cold',
    'Cold ÷ floor',
    'Warm',
    'Peak memory',
    'Findings (high+)',
    'Gaps',
  ];
  const rows = [heading, heading.map(() => '---')];
  const measured: AppFigures[] = [];
  for (const app of apps.filter(({ repo }) => only.test(repo))) {
    const { cells, figures } = await inScratchFolder(async (scratch) =>
      timeApp(await exportTree(clones, app, scratch), scratch, options),
    );
    rows.push([app.repo, ...cells]);
    measured.push({ repo: app.repo, ...figures, tuned_on: true });
  }
  const machine = { cores: threads, processor: cpus()[0]?.model ?? 'unknown', node: process.versions.node };
  await publishFigures(only, { speed: { ...machine, apps: measured } });
  const cores = firstCores(threads);
  return [
    `medians of ${runs} (range), on ${cpus()[0]?.model}, Node ${process.version}`,
    `Both sides parse on ${threads} thread(s), ${cores ? `pinned to core(s) ${cores}` : 'not pinned to cores'}.`,
    '',
    ...rows.map((cells) => `| ${cells.join(' | ')} |`),
  ].join('\n');
}
