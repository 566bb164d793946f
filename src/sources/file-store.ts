import { closeSync, mkdirSync, mkdtempSync, openSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export async function writeChunks(path: string, chunks: AsyncIterable<Buffer>): Promise<void> {
  // With many small files, waiting for the thread pool takes far longer than writing.
  const descriptor = openSync(path, 'w');
  try {
    for await (const chunk of chunks) writeFileSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

/** Holds the files of a zip or a commit by number, so that no name in it can choose where bytes are written. */
export class FileStore {
  private readonly folder: string;
  private count = 0;

  constructor(workDir: string) {
    mkdirSync(workDir, { recursive: true });
    this.folder = mkdtempSync(resolve(workDir, 'files-'));
  }

  /** Returns the new file's path. */
  async write(chunks: AsyncIterable<Buffer>): Promise<string> {
    const path = join(this.folder, String(this.count++));
    await writeChunks(path, chunks);
    return path;
  }
}
