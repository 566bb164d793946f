import { readFile } from 'node:fs/promises';
import { applyPatch, parsePatch } from 'diff';
import { messageOf } from '../../core/errors.ts';
import type { Snapshot } from '../../core/snapshot.ts';

const MAX_FILES = 10;
const MAX_FILE_BYTES = 2 ** 20;
const MAX_DIFF_LENGTH = 200_000;
const NO_FILE = '/dev/null';
const WRITTEN_MASK = /\*{4}|\[masked\]/;

/** A patch that can't be used. The message is fit to show. */
export class PatchError extends Error {}

export interface FileChange {
  path: string;
  /** Unset for a new file. */
  before?: string;
  after: string;
}

/** Each with its own line end. */
export function linesOf(text = ''): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function checkNewPath(path: string, { files, skipped }: Snapshot): void {
  const isPlain = (part: string) => /^[\w.@+()[\]$ -]{1,200}$/.test(part) && !/^(\.*|\.git)[. ]*$/i.test(part);
  if (!path.split('/').every(isPlain)) throw new PatchError(`${path} isn't a plain path inside the scanned code.`);
  // A link is among the skipped, and whoever applies the diff would write through it.
  const asFolder = (name: string) => name.toLowerCase().replace(/\/?$/, '/');
  const clash = [...files, ...skipped].find(
    (other) => asFolder(path).startsWith(asFolder(other.path)) || asFolder(other.path).startsWith(asFolder(path)),
  );
  if (clash) throw new PatchError(`${path} can't be written, because of ${clash.path}.`);
}

/** A file's exact text, or undefined if a patch may create it. */
export async function readOriginal(snapshot: Snapshot, path: string): Promise<string | undefined> {
  const file = snapshot.files.find((each) => each.path === path);
  if (!file) return void checkNewPath(path, snapshot);
  if (file.size > MAX_FILE_BYTES) throw new PatchError(`${path} is too large to patch: the limit is 1 MB.`);
  const bytes = await readFile(file.diskPath);
  const text = bytes.toString();
  if (!bytes.equals(Buffer.from(text)) || /\0|\r(?!\n)/.test(text))
    throw new PatchError(`${path} isn't UTF-8 text with LF or CRLF line ends.`);
  return text;
}

/** Leaves out files that stay the same, and refuses what no fix should do. */
export function vetChanges(all: FileChange[]): FileChange[] {
  const changes = all.filter(({ before, after }) => before !== after);
  if (changes.length === 0) throw new PatchError('The patch changes nothing.');
  if (changes.length > MAX_FILES) throw new PatchError(`A patch may change at most ${MAX_FILES} files.`);
  for (const { path, before, after } of changes) {
    if (!after.trim()) throw new PatchError(`The patch deletes or empties ${path}.`);
    if (changes.some((other) => other.path.startsWith(`${path}/`)))
      throw new PatchError(`${path} can't be both a file and a folder.`);
    const old = new Set(linesOf(before).map((line) => line.trim()));
    const added = linesOf(after).filter((line) => !old.has(line.trim()));
    if (added.some((line) => WRITTEN_MASK.test(line)))
      throw new PatchError(
        `The patch writes a mask into ${path}. Leave a line with a secret alone, or take the secret out.`,
      );
    if (added.some((line) => /[^\P{Cc}\t\r\n]|\r(?!\n)|\p{Bidi_Control}|\p{Surrogate}/u.test(line)))
      throw new PatchError(`The patch writes a control character into ${path}.`);
  }
  return changes;
}

function parse(diff: string) {
  if (diff.length > MAX_DIFF_LENGTH) throw new PatchError('The diff is too long: the limit is 200,000 characters.');
  try {
    return parsePatch(diff);
  } catch (error) {
    throw new PatchError(`This isn't a unified diff. ${messageOf(error)}`);
  }
}

/** What a unified diff would make of the snapshot's files. Nothing is written. */
export async function changesOfDiff(snapshot: Snapshot, diff: string): Promise<FileChange[]> {
  const changes = new Map<string, FileChange>();
  for (const part of parse(diff)) {
    const { oldFileName = '', newFileName = '' } = part;
    if (!newFileName) throw new PatchError("This isn't a unified diff: it names no file.");
    const isPrefixed = newFileName.startsWith('b/') && oldFileName !== newFileName;
    const [from, path] = [oldFileName, newFileName].map((name) => (isPrefixed ? name.replace(/^[ab]\//, '') : name));
    if (!path || path === NO_FILE || (from !== NO_FILE && from !== path))
      throw new PatchError(`The patch deletes or renames ${from?.replace(/^a\//, '')}.`);
    const before = await readOriginal(snapshot, path);
    if ((before === undefined) !== (from === NO_FILE))
      throw new PatchError(before === undefined ? `There is no file ${path}.` : `${path} exists already.`);
    const after = applyPatch(changes.get(path)?.after ?? before ?? '', part);
    if (after === false) throw new PatchError(`The patch doesn't fit ${path}.`);
    changes.set(path, { path, before, after });
  }
  return vetChanges([...changes.values()]);
}
