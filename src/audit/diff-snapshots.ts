import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { structuredPatch } from 'diff';
import type { ChangedFile, LineRange } from '../core/diff.ts';
import type { Snapshot, SnapshotFile } from '../core/snapshot.ts';
import { decodeText } from '../core/text.ts';

const MAX_BYTES = 2 * 1024 * 1024;
/** A file with more edits than this counts as rewritten. */
const MAX_EDITS = 2000;

async function textOf(file: SnapshotFile | undefined): Promise<string | undefined> {
  return file && file.size <= MAX_BYTES ? decodeText(await readFile(file.diskPath)) : undefined;
}

function compare(path: string, before: string, after: string): ChangedFile {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS });
  const all: LineRange = [1, after.split('\n').length];
  if (!patch) return { path, added: [all], shown: [all] };
  const changed: ChangedFile = { path, added: [], shown: [] };
  for (const { newStart, newLines, lines } of patch.hunks.filter((hunk) => hunk.newLines > 0)) {
    changed.shown.push([newStart, newStart + newLines - 1]);
    for (const [offset, text] of lines.filter((each) => /^[ +]/.test(each)).entries()) {
      if (!text.startsWith('+')) continue;
      const last = changed.added.at(-1);
      if (last?.[1] === newStart + offset - 1) last[1]++;
      else changed.added.push([newStart + offset, newStart + offset]);
    }
  }
  return changed;
}

/** What changed between two trees, including edits that aren't committed. A file that only moved hasn't changed. */
export async function diffSnapshots(base: Snapshot, head: Snapshot): Promise<ChangedFile[]> {
  const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');
  const earlier = new Map(base.files.map((file) => [file.path, file]));
  const remaining = new Set(head.files.map(({ path }) => path));
  const removed = new Set<string>();
  for (const file of base.files) if (!remaining.has(file.path)) removed.add(hashOf((await textOf(file)) ?? ''));

  const changes: ChangedFile[] = [];
  for (const file of head.files) {
    const [before, after] = [await textOf(earlier.get(file.path)), await textOf(file)];
    if (after === undefined || before === after || (before === undefined && removed.has(hashOf(after)))) continue;
    changes.push(compare(file.path, before ?? '', after));
  }
  return changes;
}
