import { open } from 'node:fs/promises';
import type { Snapshot } from '../../core/snapshot.ts';
import { FileStore } from '../file-store.ts';
import type { ReadOptions } from '../limits.ts';
import { SnapshotBuilder } from '../snapshot-builder.ts';
import { eachArchivedFile } from './archive.ts';
import { isAttributeFileName } from './names.ts';

const APPLE_DOUBLE_START = '\x00\x05\x16\x07';
const ZIP_START = 'PK\x03\x04';

async function startsWith(path: string, signature: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(signature.length), 0, signature.length, 0);
    return buffer.toString('latin1', 0, bytesRead) === signature;
  } finally {
    await file.close();
  }
}

export async function isZip(path: string): Promise<boolean> {
  return /\.zip$/i.test(path) || startsWith(path, ZIP_START);
}

/** Throws the `SourceError` that `extractZip` would, and writes nothing. */
export function checkZip(zipPath: string, options: ReadOptions = {}): Promise<void> {
  const unused = new SnapshotBuilder();
  return eachArchivedFile(zipPath, options, async (file) => {
    if (!unused.admits(file.path)) return;
    for await (const _chunk of file.inflate());
  });
}

/** Inflates a zip below `workDir`, which the caller removes. */
export async function extractZip(zipPath: string, workDir: string, options: ReadOptions = {}): Promise<Snapshot> {
  const store = new FileStore(workDir);
  const builder = new SnapshotBuilder();
  await eachArchivedFile(zipPath, options, async ({ path, isLink, size, inflate }) => {
    if (!builder.admits(path)) return;
    if (isLink) return builder.skip(path, 'link');
    const diskPath = await store.write(inflate());
    // The name alone isn't enough, or code could hide behind it.
    if (isAttributeFileName(path) && (await startsWith(diskPath, APPLE_DOUBLE_START))) return;
    builder.add({ path, diskPath, size });
  });
  return builder.build();
}
