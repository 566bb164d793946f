// Placeholder that fixes the engine's interface while the analysis is being written.
import { readFile } from 'node:fs/promises';
import type { Rule } from '../core/rule.ts';
import { decodeText } from '../core/text.ts';
import type { EngineInput, EngineResult } from './types.ts';

export type { EngineInput, EngineResult, ModelText, Trace } from './types.ts';

/** A user's model is malformed. */
export class ModelError extends Error {}

export const rules: readonly Rule[] = [
  { id: 'code-injection', title: 'Code injection', cwes: [94, 95], severity: 'critical', impact: 'An outsider can run code.' },
];

/** Markdown: the flaw, then the fix. */
export function ruleHelp(id: string): string {
  return `# ${id}`;
}

/** Whether a front end reads files with this name's extension. */
export function isSupportedFile(path: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(path);
}

export async function analyse({ snapshot, leaveOut, onProgress, signal }: EngineInput): Promise<EngineResult> {
  const result: EngineResult = { traces: [], routes: [], filesRead: [], linesRead: 0, skipped: [] };
  const files = snapshot.files.filter(({ path }) => isSupportedFile(path));
  for (const [done, { path, diskPath }] of files.entries()) {
    signal?.throwIfAborted();
    onProgress?.({ phase: 'read', done, total: files.length });
    const reason = leaveOut?.(path);
    if (reason) {
      result.skipped.push({ path, reason });
      continue;
    }
    const lines = (decodeText(await readFile(diskPath)) ?? '').split('\n');
    result.filesRead.push(path);
    result.linesRead += lines.length;
    lines.forEach((text, index) => {
      const call = /eval\((req\.[\w.]+)\)/.exec(text);
      if (!call) return;
      const line = index + 1;
      const location = { file: path, line, column: call.index + 1, endLine: line, endColumn: call.index + call[0].length + 1 };
      result.traces.push({
        rule: 'code-injection', title: 'Code injection', severity: 'critical', cwe: 94, evidence: 'traced',
        message: `An outsider can run code through ${call[1]}.`, fix: 'Parse it:\n\n```js\nJSON.parse(text);\n```',
        location, scope: 'GET /', sources: [`GET / ${call[1]}`], entry: { method: 'GET', path: '/' },
        steps: [{ kind: 'source', note: 'Input enters', location }, { kind: 'sink', note: 'It reaches eval', location }],
      });
    });
  }
  return result;
}
