import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../core/package-root.ts';
import type { Report } from '../core/report.ts';
import { type Baseline, toBaseline } from './compare.ts';
import type { Config } from './config/config.ts';

let build: string | undefined;

/** Changes with the code, the parsers' versions or a built-in model. A bundle names its chunks by their content. */
export function buildId(): string {
  if (build) return build;
  const models = packagePath('src', 'engine', 'models');
  const modelFiles = readdirSync(models, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.yml'));
  const hash = createHash('sha256');
  for (const file of ['package.json', 'dist/scan-process.js', 'dist/engine-worker.js']) {
    hash.update(readFileSync(packagePath(file)));
  }
  for (const name of modelFiles.sort()) hash.update(readFileSync(join(models, name)));
  build = hash.digest('hex');
  return build;
}

/** What each commit's audit found under one config, for when that commit is a merge base. A fault only costs time. */
export class BaselineCache {
  constructor(
    private readonly folder: string,
    private readonly config: Config,
  ) {}

  private pathOf(commit: string): string {
    const key = createHash('sha256').update(JSON.stringify([commit, buildId(), this.config.identity]));
    return join(this.folder, `${key.digest('hex')}.json`);
  }

  get(commit: string): Promise<Baseline | undefined> {
    return readFile(this.pathOf(commit), 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
  }

  /** A report that a second try might improve isn't kept. */
  async set(commit: string, report: Report): Promise<Baseline> {
    const baseline = toBaseline(report);
    if (baseline.failure || report.coverage.skipped.some(({ reason }) => reason === 'engine_error')) return baseline;
    const temporary = join(this.folder, randomUUID());
    await mkdir(this.folder, { recursive: true })
      .then(() => writeFile(temporary, JSON.stringify(baseline)))
      .then(() => rename(temporary, this.pathOf(commit)))
      .catch(() => undefined);
    return baseline;
  }
}
