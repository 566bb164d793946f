import { readFileSync } from 'node:fs';
import { packagePath } from '../core/package-root.ts';

/** The named files of `prompts/`, after the one that every agent gets. */
export function systemPrompt(...names: string[]): string {
  return ['common', ...names]
    .map((name) => readFileSync(packagePath('src', 'agents', 'prompts', `${name}.md`), 'utf8'))
    .join('\n');
}
