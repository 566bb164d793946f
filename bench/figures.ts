import { readFile, writeFile } from 'node:fs/promises';
import { packagePath } from '../src/core/package-root.ts';

/** `tuned_on` is false only for code that no one looked at while changing the engine. */
interface Figures {
  cves: { found: number; total: number; quieter: number; tuned_on: boolean };
  speed: { cores: number; processor: string; node: string; apps: AppFigures[] };
}

export interface AppFigures {
  repo: string;
  lines: number;
  cold_seconds: number;
  warm_seconds: number;
  tuned_on: boolean;
}

const FILE = packagePath('web', 'site', 'figures.json');

/** Replaces one part of the figures that the about page shows, unless `only` left some of its set out. */
export async function publishFigures(only: RegExp, part: Partial<Figures>): Promise<void> {
  if (!only.test('')) return;
  const figures: Figures = { ...JSON.parse(await readFile(FILE, 'utf8')), ...part };
  await writeFile(FILE, `${JSON.stringify(figures, null, 2)}\n`);
}
