import { copyFile, link, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { syncToDisk } from './sync-to-disk.ts';

/** Files that never change once stored. Keys are ours, such as `projects/ID/ID.zip`, and never a user's text. */
export interface Blobs {
  /** Takes over a local file. The blob is durable when this returns. */
  put(key: string, file: string): Promise<void>;
  /** Gives a local file to read, which outlives the blob's removal. */
  get(key: string, file: string): Promise<void>;
  /** Removes a blob, or every blob under `key/`. A missing one is no error. */
  remove(key: string): Promise<void>;
}

const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function diskBlobs(root: string): Blobs {
  function pathOf(key: string): string {
    if (!KEY.test(key)) throw new Error(`Invalid blob key: ${JSON.stringify(key)}`);
    return join(root, key);
  }

  return {
    async put(key, file) {
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true });
      await rename(file, path).catch(async (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EXDEV') throw error;
        await copyFile(file, path);
        await rm(file);
      });
      for (let synced = path; synced.startsWith(root); synced = dirname(synced)) await syncToDisk(synced);
    },
    async get(key, file) {
      const path = pathOf(key);
      // A hard link is free, but not every file system has them.
      await link(path, file).catch(() => copyFile(path, file));
    },
    async remove(key) {
      await rm(pathOf(key), { recursive: true, force: true });
    },
  };
}
