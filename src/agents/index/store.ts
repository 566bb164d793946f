import { rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';

const UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/** The folder's own time says when the index was last used. */
export const indexFolder = (cacheDir: string) => join(cacheDir, 'index');

export async function markUsed(cacheDir: string): Promise<void> {
  const now = new Date();
  await utimes(indexFolder(cacheDir), now, now).catch(() => undefined);
}

/** Deletes the index in a project's cache folder if no scan has used it for 30 days, and says whether it did. */
export async function removeUnusedIndex(cacheDir: string, now = new Date()): Promise<boolean> {
  const folder = await stat(indexFolder(cacheDir)).catch(() => undefined);
  if (!folder || now.getTime() - folder.mtimeMs < UNUSED_MS) return false;
  await rm(indexFolder(cacheDir), { recursive: true, force: true, maxRetries: 3 });
  return true;
}
