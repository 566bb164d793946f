import type { SkippedFile } from './coverage.ts';

export interface SnapshotFile {
  /** Relative to the root, with forward slashes, in Unicode NFC. */
  path: string;
  /** Where the bytes are on disk. */
  diskPath: string;
  size: number;
}

/** A tree of regular files, ready to be read. Nothing in it is ever run. */
export interface Snapshot {
  /** Sorted by path. */
  files: SnapshotFile[];
  /** What the tree holds but the snapshot doesn't, such as links. */
  skipped: SkippedFile[];
  commit?: string;
  branch?: string;
}
