import { readFile } from 'node:fs/promises';
import type { Excerpt, Location } from '../core/finding.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { decodeText } from '../core/text.ts';
import { maskSecrets } from '../engine/index.ts';

const CONTEXT_LINES = 2;
const MAX_QUOTED_LINES = 8;
const MAX_LINE_LENGTH = 1000;

export function clipped(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/\p{Surrogate}$/u, '')}…` : text;
}

/** The lines of the files that findings pass through, with secrets masked. */
export class SourceText {
  private constructor(private readonly linesByPath: Map<string, string[]>) {}

  static async read({ files }: Snapshot, paths: Set<string>, mask = maskSecrets): Promise<SourceText> {
    const linesByPath = new Map<string, string[]>();
    for (const { path, diskPath } of files.filter((file) => paths.has(file.path))) {
      linesByPath.set(
        path,
        mask(decodeText(await readFile(diskPath)) ?? '', path)
          .replace(/\n$/, '')
          .split('\n'),
      );
    }
    return new SourceText(linesByPath);
  }

  lines(path: string): string[] {
    return this.linesByPath.get(path) ?? [];
  }

  at({ file, line, column, endLine, endColumn }: Location): string {
    const lines = this.lines(file).slice(line - 1, endLine);
    const last = lines.pop() ?? '';
    return [...lines, last.slice(0, endColumn - 1)].join('\n').slice(column - 1);
  }

  around({ file, line, endLine }: Location): Excerpt {
    const firstLine = Math.max(1, line - CONTEXT_LINES);
    const lastLine = Math.min(endLine, line + MAX_QUOTED_LINES - 1) + CONTEXT_LINES;
    const lines = this.lines(file).slice(firstLine - 1, lastLine);
    return { firstLine, lines: lines.map((text) => clipped(text, MAX_LINE_LENGTH)) };
  }
}
