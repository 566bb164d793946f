import { structuredPatch } from 'diff';
import type { Edit, Patch } from '../../core/patch.ts';
import type { Mask } from '../../engine/index.ts';
import { type FileChange, linesOf, PatchError } from './changes.ts';
import { withLf } from './replacements.ts';

/** `git apply` needs one line at least. */
const CONTEXTS = [3, 2, 1];
const MAX_DIFF_LENGTH = 30_000;

/** The masked text of each line that holds a secret, by its number. */
function secretLines(text: string, path: string, mask: Mask): Map<number, string> {
  const real = withLf(text).split('\n');
  const hidden = mask(withLf(text), path).split('\n');
  return new Map(hidden.flatMap((line, index) => (line === real[index] ? [] : [[index + 1, line] as const])));
}

function hunksOf({ before = '', after }: FileChange, context: number) {
  return structuredPatch('', '', before, after, '', '', { context }).hunks;
}

function touches(secrets: Map<number, string>, first: number, count: number): boolean {
  return [...secrets.keys()].some((line) => line >= first && line < first + count);
}

/** With less context, if that keeps a secret out of it. */
function diffOf(change: FileChange, secrets: Map<number, string>): Pick<Patch, 'diff' | 'masked'> {
  const clear = CONTEXTS.map((context) => hunksOf(change, context)).find((hunks) =>
    hunks.every(({ oldStart, oldLines }) => !touches(secrets, oldStart, oldLines)),
  );
  const body = (clear ?? hunksOf(change, 1)).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let number = oldStart;
    const shown = lines.map((line) => {
      const hidden = /^[ -]/.test(line) ? secrets.get(number++) : undefined;
      return hidden === undefined ? line : line[0] + hidden;
    });
    return [`@@ -${oldLines > 0 ? oldStart : 0},${oldLines} +${newStart},${newLines} @@`, ...shown];
  });
  const { path, before } = change;
  const head = [`--- ${before === undefined ? '/dev/null' : `a/${path}`}`, `+++ b/${path}`];
  return { diff: `${[...head, ...body].join('\n')}\n`, masked: !clear };
}

function editsOf(change: FileChange, secrets: Map<number, string>, newSecrets: Map<number, string>): Edit[] {
  const [old, now] = [linesOf(change.before), linesOf(change.after)];
  const edits: Edit[] = [];
  for (const { oldStart, oldLines, newStart, newLines } of hunksOf(change, 0)) {
    if (touches(newSecrets, newStart, newLines))
      throw new PatchError(`The patch writes a secret into ${change.path}. Read it from the environment.`);
    const text = now.slice(newStart - 1, newStart - 1 + newLines).join('');
    const last = edits.at(-1);
    const gapStart = last ? last.line + last.removed : 0;
    // Changes that are close together make one edit, which a review can suggest.
    if (last && oldStart - gapStart <= 6 && !touches(secrets, gapStart, oldStart - gapStart)) {
      last.text += old.slice(gapStart - 1, oldStart - 1).join('') + text;
      last.removed = oldStart + oldLines - last.line;
    } else edits.push({ file: change.path, line: oldStart, removed: oldLines, text });
  }
  // A suggestion can only replace, so an insertion takes in the line that it goes before.
  return edits.map((edit) =>
    edit.removed > 0 || edit.line > old.length || secrets.has(edit.line)
      ? edit
      : { ...edit, removed: 1, text: edit.text + old[edit.line - 1] },
  );
}

/** The changes in the forms that people get them, none of which holds a secret. */
export function describeChanges(changes: FileChange[], mask: Mask): Pick<Patch, 'diff' | 'masked' | 'edits'> {
  const parts = changes.map((change) => {
    const { path, before = '', after } = change;
    if (/[\p{Cc}"\\]/u.test(path)) throw new PatchError("A diff can't name that file.");
    const secrets = secretLines(before, path, mask);
    return { ...diffOf(change, secrets), edits: editsOf(change, secrets, secretLines(after, path, mask)) };
  });
  const diff = parts.map((part) => part.diff).join('');
  if (diff.length > MAX_DIFF_LENGTH) throw new PatchError('The patch is too long: the limit is 30,000 characters.');
  return { diff, masked: parts.some(({ masked }) => masked), edits: parts.flatMap(({ edits }) => edits) };
}
