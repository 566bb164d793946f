import type { SkippedFile, SkipReason } from '../core/coverage.ts';
import { byPath, type Snapshot, type SnapshotFile } from '../core/snapshot.ts';

const unopenedFolders = new Map<string, Omit<SkippedFile, 'path'>>([
  ['node_modules', { reason: 'vendored', detail: 'Installed packages' }],
  ['.git', { reason: 'generated', detail: "Git's own data" }],
]);

/** Collects a tree's entries, so that folders, zips and commits all list and name them alike. */
export class SnapshotBuilder {
  private readonly files = new Map<string, SnapshotFile>();
  private readonly skipped = new Map<string, SkippedFile>();

  /** False for a path inside a folder that is never opened, which is then listed once. Folders end in a slash. */
  admits(path: string): boolean {
    const folders = path.split('/').slice(0, -1);
    for (const [depth, name] of folders.entries()) {
      const unopened = unopenedFolders.get(name);
      if (!unopened) continue;
      this.skip(`${folders.slice(0, depth + 1).join('/')}/`, unopened.reason, unopened.detail);
      return false;
    }
    return true;
  }

  add(file: SnapshotFile): void {
    const path = file.path.normalize('NFC');
    if (this.files.has(path)) this.skip(path, 'unreadable', 'Two files have this name, and only one was read');
    else this.files.set(path, { ...file, path });
  }

  skip(name: string, reason: SkipReason, detail?: string): void {
    const path = name.normalize('NFC');
    this.skipped.set(path, detail ? { path, reason, detail } : { path, reason });
  }

  build(): Snapshot {
    return { files: [...this.files.values()].sort(byPath), skipped: [...this.skipped.values()].sort(byPath) };
  }
}
