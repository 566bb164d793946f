import { readFileSync } from 'node:fs';
import type { SkippedFile } from '../../core/coverage.ts';
import type { SnapshotFile } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';
import { extensionOfScript, frontEndFor } from '../languages/index.ts';
import type { EngineInput } from '../types.ts';
import type { SourceText } from './lower-file.ts';
import { readHead } from './text-file.ts';

export const MAX_FILE_BYTES = 2 * 1024 * 1024;
const SHEBANG_BYTES = 256;
const HEADER_LENGTH = 600;
const MINIFIED_LINE = 500;

/** Most of the file is in long lines of dense code. One long string, such as an inline image, doesn't count. */
function isMinified(text: string): boolean {
  let dense = 0;
  for (const line of text.split('\n')) {
    if (line.length < MINIFIED_LINE) continue;
    const marks = line.match(/[;{}()]/g)?.length ?? 0;
    const spaces = line.match(/ /g)?.length ?? 0;
    if (marks > line.length / 50 && spaces < line.length / 12) dense += line.length;
  }
  return dense > text.length / 2;
}

function isGenerated(text: string): boolean {
  const header = /^\s*(?:(?:#|\/\/).*\s*|\/\*[\s\S]*?(?:\*\/\s*|$))*/.exec(text.slice(0, HEADER_LENGTH))?.[0] ?? '';
  return /@generated\b/.test(header) || (/generated/i.test(header) && /do not (edit|modify)/i.test(header));
}

/** A file's text if it is code that we read, why not if it is code that we don't, and nothing for other files. */
export function selectSource(
  file: SnapshotFile,
  ownExtension: string,
  leaveOut: EngineInput['leaveOut'],
): SourceText | SkippedFile | undefined {
  const { path } = file;
  try {
    const extension = ownExtension || extensionOfScript(readHead(file, SHEBANG_BYTES) ?? '');
    const frontEnd = extension ? frontEndFor(extension) : undefined;
    if (!extension || !frontEnd) return undefined;

    const reason = leaveOut?.(path);
    if (reason) return { path, reason };
    // UTF-16 doubles a file's size, and must not change what is read.
    const text = file.size > 2 * MAX_FILE_BYTES + 2 ? null : decodeText(readFileSync(file.diskPath));
    if (text === undefined) return { path, reason: 'binary' };
    if (text === null || text.length > MAX_FILE_BYTES)
      return { path, reason: 'too_large', detail: 'The limit is 2 MB.' };
    if (!frontEnd.translate && isMinified(text)) return { path, reason: 'minified' };
    return isGenerated(text) ? { path, reason: 'generated' } : { extension, text };
  } catch (error) {
    return { path, reason: 'unreadable', detail: (error as NodeJS.ErrnoException).code ?? String(error) };
  }
}
