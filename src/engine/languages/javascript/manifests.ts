import { posix } from 'node:path';
import { parse } from 'jsonc-parser';
import type { SourceTree } from '../language.ts';

export type Json = Record<string, unknown>;

export const isJson = (value: unknown): value is Json => typeof value === 'object' && value !== null;

export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export function joinPath(...parts: string[]): string {
  const joined = posix.join('.', ...parts).replace(/\/$/, '');
  return joined === '.' ? '' : joined;
}

/** A folder and each one above it, the nearest first. */
export function foldersUp(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUp(folderOf(folder))];
}

/** Reads JSON as people write it: comments, trailing commas and broken parts are passed over. */
export function readJson(tree: SourceTree, path: string): Json | undefined {
  const text = tree.readText(path);
  try {
    const value: unknown = text === undefined ? undefined : parse(text, [], { allowTrailingComma: true });
    return isJson(value) ? value : undefined;
  } catch {
    // Nesting deep enough to exhaust the stack.
    return undefined;
  }
}

/** Every string in a value such as a package's `exports` conditions. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return isJson(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/** Looks a name up in a map whose keys may hold one `*`. The longest key wins. */
export function mapPattern(map: unknown, name: string): string[] {
  if (!isJson(map)) return [];
  if (Object.hasOwn(map, name)) return stringsIn(map[name]);
  for (const key of Object.keys(map).sort((a, b) => b.indexOf('*') - a.indexOf('*'))) {
    const [start = '', end] = key.split('*');
    if (end === undefined || !name.startsWith(start) || !name.endsWith(end)) continue;
    const middle = name.slice(start.length, name.length - end.length);
    return stringsIn(map[key]).map((target) => target.split('*').join(middle));
  }
  return [];
}
