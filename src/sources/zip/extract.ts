import { mkdir, mkdtemp, open, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Snapshot } from '../../core/snapshot.ts';
import type { ReadOptions } from '../limits.ts';
import { SnapshotBuilder } from '../snapshot-builder.ts';
import { eachArchivedFile } from './archive.ts';
import { isAttributeFileName } from './names.ts';

const APPLE_DOUBLE_MAGIC = 0x00051607;

/** Throws the `SourceError` that `extractZip` would, and writes nothing. */
export function checkZip(zipPath: string, options: ReadOptions = {}): Promise<void> {
  const unused = new SnapshotBuilder();
  return eachArchivedFile(zipPath, options, async (file) => {
    if (unused.admits(file.path)) await finished(Readable.from(file.inflate()).resume());
  });
}

async function holdsAttributes(diskPath: string): Promise<boolean> {
  const file = await open(diskPath);
  try {
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
    return buffer.readUInt32BE() === APPLE_DOUBLE_MAGIC;
  } finally {
    await file.close();
  }
}

/** Inflates a zip below `workDir`, which the caller removes. Files are stored by number, never by their own names. */
export async function extractZip(zipPath: string, workDir: string, options: ReadOptions = {}): Promise<Snapshot> {
  await mkdir(workDir, { recursive: true });
  const store = await mkdtemp(resolve(workDir, 'zip-'));
  const builder = new SnapshotBuilder();
  let stored = 0;
  await eachArchivedFile(zipPath, options, async ({ path, isLink, size, inflate }) => {
    if (!builder.admits(path)) return;
    if (isLink) return builder.skip(path, 'link');
    const diskPath = join(store, String(stored++));
    await writeFile(diskPath, inflate());
    // The name alone isn't enough, or code could hide behind it.
    if (isAttributeFileName(path) && (await holdsAttributes(diskPath))) return;
    builder.add({ path, diskPath, size });
  });
  return builder.build();
}
