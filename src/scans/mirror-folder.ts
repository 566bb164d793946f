import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Claim } from './claim.ts';

const discard = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 5 });

export interface BorrowedMirror {
  folder: string;
  discard(): Promise<void>;
  giveBack(): Promise<void>;
}

/**
 * Takes a project's mirror by renaming it, which needs no lock: a second scan finds none and starts its own, and a
 * worker that dies never hands on what it left half done.
 */
export async function borrowMirror(cacheDir: string, { id, attempt }: Claim): Promise<BorrowedMirror> {
  const home = join(cacheDir, 'mirror');
  const folder = `${home}-${id}-${attempt}`;
  await mkdir(cacheDir, { recursive: true, mode: 0o700 });
  for (const name of await readdir(cacheDir)) if (name.startsWith(`mirror-${id}-`)) await discard(join(cacheDir, name));
  await rename(home, folder).catch(() => undefined);
  return { folder, discard: () => discard(folder), giveBack: () => rename(folder, home).catch(() => discard(folder)) };
}
