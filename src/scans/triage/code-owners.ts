import { readFile } from 'node:fs/promises';
import type { Snapshot } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';

/** GitHub uses the first of these that exists, and ignores it from this size on. */
const PLACES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'];
const TOO_MANY_BYTES = 3 * 1024 * 1024;
const MOST_OWNERS = 20;
const OWNER = /^(?:@[\w-]{1,100}(?:\/[\w.-]{1,100})?|[^@\s]{1,64}@[\w.-]{1,255})$/;

const ANY_RUN = Symbol('any run');
const ANY_CHARACTER = Symbol('any character');
type NamePattern = (string | typeof ANY_CHARACTER | typeof ANY_RUN)[];
type PathPattern = (NamePattern | typeof ANY_RUN)[];

/** Goes back only to the last wildcard, so that no pattern can stall it as it could a regular expression. */
function matches<Part, Item>(
  pattern: (Part | typeof ANY_RUN)[],
  items: Item[],
  fits: (part: Part, item: Item) => boolean,
): boolean {
  let [next, afterRun, runEnd] = [0, -1, 0];
  for (let index = 0; index < items.length; ) {
    const part = pattern[next];
    if (part === ANY_RUN) [afterRun, runEnd] = [++next, index];
    else if (part !== undefined && fits(part, items[index] as Item)) [next, index] = [next + 1, index + 1];
    else if (afterRun >= 0) [next, index] = [afterRun, ++runEnd];
    else return false;
  }
  return pattern.slice(next).every((part) => part === ANY_RUN);
}

function fitsName(pattern: NamePattern, name: string[]): boolean {
  return matches(pattern, name, (part, character) => part === ANY_CHARACTER || part === character);
}

function parseName(name: string): NamePattern {
  return (name.match(/\\?./gsu) ?? []).map((token) => {
    if (token === '*') return ANY_RUN;
    return token === '?' ? ANY_CHARACTER : token.replace(/^\\(?=.)/su, '');
  });
}

function parsePattern(text: string): PathPattern {
  const names = text.split('/').filter(Boolean);
  const isAnchored = text.slice(0, -1).includes('/');
  const pattern: PathPattern = names.map((name) => (name === '**' ? ANY_RUN : parseName(name)));
  if (!isAnchored) pattern.unshift(ANY_RUN);
  if (text.endsWith('/') || names.at(-1) === '**') return [...pattern, [ANY_RUN], ANY_RUN];
  // Unlike in a .gitignore, `docs/*` stops at the folder's own files. Any other name may be a folder's.
  return names.at(-1) === '*' ? pattern : [...pattern, ANY_RUN];
}

/** As on GitHub, a line is skipped if it negates, holds a range or names something that can't be an owner. */
function parseLine(line: string) {
  const words: string[] = line.match(/(?:\\.|\S)+/g) ?? [];
  const comment = words.findIndex((word) => word.startsWith('#'));
  const [pattern, ...owners] = comment < 0 ? words : words.slice(0, comment);
  if (!pattern || pattern === '/' || /^(?:!|\\#)|(?<!\\)[[\]]/.test(pattern)) return [];
  if (!owners.every((owner) => OWNER.test(owner))) return [];
  return [{ pattern: parsePattern(pattern), owners: [...new Set(owners)].slice(0, MOST_OWNERS) }];
}

/** Gives a file's owners, which are those of the last line that matches it. */
export function parseCodeOwners(text: string): (file: string) => string[] {
  const rules = text.normalize().split('\n').flatMap(parseLine);
  return (file) => {
    const names = file.split('/').map((name) => [...name]);
    return rules.findLast(({ pattern }) => matches(pattern, names, fitsName))?.owners ?? [];
  };
}

export async function loadCodeOwners({ files }: Snapshot): Promise<(file: string) => string[]> {
  const [found] = PLACES.flatMap((place) => files.filter(({ path }) => path === place));
  const text = found && found.size < TOO_MANY_BYTES ? decodeText(await readFile(found.diskPath)) : '';
  return parseCodeOwners(text ?? '');
}
