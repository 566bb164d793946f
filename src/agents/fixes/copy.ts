import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { byPath, type Snapshot } from '../../core/snapshot.ts';
import type { FileChange } from './changes.ts';

/** Lends the snapshot as the changes would leave it. Changed files are stored by number, so no name leads anywhere. */
export async function withPatchedCopy<Result>(
  snapshot: Snapshot,
  changes: FileChange[],
  use: (copy: Snapshot) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'proofline-fix-'));
  try {
    const files = new Map(snapshot.files.map((file) => [file.path, file]));
    for (const [index, { path, after }] of changes.entries()) {
      const original = files.get(path);
      const diskPath = join(folder, String(index));
      await writeFile(diskPath, after, { mode: original && (await stat(original.diskPath)).mode });
      files.set(path, { path, diskPath, size: Buffer.byteLength(after) });
    }
    return await use({ files: [...files.values()].sort(byPath), skipped: snapshot.skipped });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
