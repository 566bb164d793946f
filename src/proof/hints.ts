import { readFile } from 'node:fs/promises';
import type { Finding } from '../core/finding.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { decodeText } from '../core/text.ts';

const LINES_ABOVE = 40;
const NEARBY_LINES = 5;
const MAX_LINE = 500;
const MAX_NAMES = 4;
const COMPARISON = /==|\bcase\b|starts_?with/i;
const PATH_LITERAL = /['"`](\/[\w./-]*)['"`]/;
const NAME_PATTERNS = [
  /(?:\.get(?:All)?\(|\[)['"]([\w.-]+)['"]/g,
  /['"][?&]?(\w+)=['"]/g,
  /\b(?:q|qs|query|params?|body|data|form|fields|payload|input|args)\??\.(\w+)\b(?!\()/gi,
];

/** What the code along a finding's steps suggests, where no route says it. They only aim probes, and prove nothing. */
export interface Hints {
  /** The path that a hand-written router compares with. */
  path?: string;
  /** The names of the fields that are read. */
  names: string[];
}

function namesIn(line: string): string[] {
  if (/\b(require|import)\b/.test(line)) return [];
  const unpacked = /\{([\w\s,]+)\}\s*=/.exec(line)?.[1]?.match(/\w+/g) ?? [];
  return [...NAME_PATTERNS.flatMap((pattern) => [...line.matchAll(pattern)].map(([, name = '']) => name)), ...unpacked];
}

/** The nearest comparison with a path that holds the first line, going by indentation. */
function findBranch(upward: string[]): number {
  let depth = Number.POSITIVE_INFINITY;
  return upward.findIndex((line) => {
    const indentation = line.search(/\S/);
    if (indentation < 0 || indentation >= depth) return false;
    depth = indentation;
    return COMPARISON.test(line) && PATH_LITERAL.test(line);
  });
}

export async function readHints({ steps }: Finding, { files }: Snapshot): Promise<Hints> {
  const names = new Set<string>();
  let path: string | undefined;
  for (const { location } of steps.toReversed()) {
    const file = files.find((each) => each.path === location.file);
    const text = file && decodeText(await readFile(file.diskPath));
    const lines = (text ?? '').split('\n').slice(Math.max(0, location.line - LINES_ABOVE), location.line);
    const upward = lines.map((line) => line.slice(0, MAX_LINE)).reverse();
    const branch = findBranch(upward);
    path ??= PATH_LITERAL.exec(upward[branch] ?? '')?.[1];
    // A step stands for a whole expression, so the read may be on a line before it.
    const paragraph = [...upward.slice(0, NEARBY_LINES), ''].findIndex((line) => !line.trim());
    for (const line of upward.slice(0, branch < 0 ? paragraph : branch + 1))
      for (const name of namesIn(line)) names.add(name);
  }
  return { path, names: [...names].slice(0, MAX_NAMES) };
}
