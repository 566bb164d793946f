import { diffArrays } from 'diff';
import type { Snapshot } from '../../core/snapshot.ts';
import type { Mask } from '../../engine/index.ts';
import { type FileChange, linesOf, PatchError, readOriginal, vetChanges } from './changes.ts';

export interface Replacement {
  file: string;
  /** Empty for a new file. */
  old: string;
  new: string;
}

export const withLf = (text: string) => text.replaceAll('\r\n', '\n');

function replaceIn(text: string | undefined, { file, old, new: wanted }: Replacement): string {
  if (text === undefined) {
    if (old) throw new PatchError(`There is no file ${file}.`);
    return withLf(wanted);
  }
  const parts = old ? text.split(withLf(old)) : [];
  if (parts.length === 2) return parts.join(withLf(wanted));
  throw new PatchError(
    parts.length === 1
      ? `${file} doesn't hold that old text. Copy it exactly, without line numbers.`
      : `The old text must fit one place in ${file}. Give more of it.`,
  );
}

/** Lines that the model left alone come from the real file, with their secrets and their line ends. */
function restore(real: string, seen: string, edited: string): string {
  const lines = linesOf(real);
  const lineEnd = real.includes('\r\n') ? '\r\n' : '\n';
  let at = 0;
  return diffArrays(linesOf(seen), linesOf(edited))
    .flatMap(({ added, removed, value }) => {
      if (added) return value.map((line) => line.replace(/\n$/, lineEnd));
      at += value.length;
      return removed ? [] : lines.slice(at - value.length, at);
    })
    .join('');
}

/** Replaces text in the files as the model saw them, masked, so that whether it fits tells nothing of a secret. */
export async function changesOfReplacements(
  snapshot: Snapshot,
  replacements: Replacement[],
  mask: Mask,
): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  for (const path of new Set(replacements.map(({ file }) => file))) {
    const before = await readOriginal(snapshot, path);
    const seen = before && mask(withLf(before), path);
    const edited = replacements.filter(({ file }) => file === path).reduce(replaceIn, seen);
    changes.push({ path, before, after: restore(before ?? '', seen ?? '', edited ?? '') });
  }
  return vetChanges(changes);
}
