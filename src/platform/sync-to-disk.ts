import { open } from 'node:fs/promises';

/** For a folder, this makes its list of names durable, which a rename into it needs. */
export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}
