import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Snapshot } from '../../src/core/snapshot.ts';

export type Files = Record<string, string | Buffer>;

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A folder that lasts until the end of the test. */
export function folderWith(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'proofline-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function contentsOf({ files }: Snapshot): Record<string, string> {
  return Object.fromEntries(files.map(({ path, diskPath }) => [path, readFileSync(diskPath, 'utf8')]));
}
