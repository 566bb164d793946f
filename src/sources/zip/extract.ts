import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { Snapshot } from '../../core/snapshot.ts';
import type { ReadOptions } from '../limits.ts';
import { SnapshotBuilder } from '../snapshot-builder.ts';
import { eachArchivedFile } from './archive.ts';
import { isAttributeFileName } from './names.ts';
import { hasSignature } from './signature.ts';

const APPLE_DOUBLE_START = '\x00\x05\x16\x07';
const ZIP_START = 'PK\x03\x04';

export async function isZip(path: string): Promise<boolean> {
  return /\.zip$/i.test(path) || hasSignature(path, ZIP_START);
}

/** Throws the `SourceError` that `extractZip` would, and writes nothing. */
export function checkZip(zipPath: string, options: ReadOptions = {}): Promise<void> {
  const unused = new SnapshotBuilder();
  return eachArchivedFile(zipPath, options, async (file) => {
    if (unused.admits(file.path)) await finished(Readable.from(file.inflate()).resume());
  });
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
    if (isAttributeFileName(path) && (await hasSignature(diskPath, APPLE_DOUBLE_START))) return;
    builder.add({ path, diskPath, size });
  });
  return builder.build();
}
