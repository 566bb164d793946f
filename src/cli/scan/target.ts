import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Snapshot } from '../../core/snapshot.ts';
import { extractZip, fetchGit, isZip, snapshotFolder, snapshotMergeBase } from '../../sources/index.ts';
import { UsageError } from '../usage.ts';
import type { WorkDir } from './work-dir.ts';

const URL_START = /^([a-z][a-z\d+.-]*:\/\/|[\w.-]+@[\w.-]+:)/i;

export interface Target {
  kind: 'folder' | 'file' | 'zip' | 'url';
  /** The URL, or the real path. */
  address: string;
}

export async function identifyTarget(typed: string): Promise<Target> {
  if (URL_START.test(typed)) return { kind: 'url', address: typed };
  try {
    const address = await realpath(typed);
    if (!(await stat(address)).isFile()) return { kind: 'folder', address };
    return { kind: (await isZip(address)) ? 'zip' : 'file', address };
  } catch {
    // Taking its snapshot will name the cause.
    return { kind: 'folder', address: typed };
  }
}

export function snapshotTarget({ kind, address }: Target, workDir: WorkDir): Promise<Snapshot> {
  const { signal } = workDir;
  if (kind === 'url') return fetchGit(address, workDir.path(), { asLocalUser: true, signal });
  return kind === 'zip' ? extractZip(address, workDir.path(), { signal }) : snapshotFolder(address, { signal });
}

export function checkHasHistory({ kind }: Target): void {
  if (kind !== 'url' && kind !== 'zip') return;
  throw new UsageError(`--base needs a path in a git repository, not a ${kind === 'url' ? 'URL' : 'zip'}.`);
}

/** The target as it was where HEAD branched from `ref`. */
export async function snapshotBase(target: Target, head: Snapshot, ref: string, workDir: WorkDir): Promise<Snapshot> {
  const isFile = target.kind === 'file';
  const folder = isFile ? dirname(target.address) : target.address;
  const base = await snapshotMergeBase(folder, ref, workDir.path(), { signal: workDir.signal });
  return isFile ? { ...base, files: base.files.filter(({ path }) => path === head.files[0]?.path) } : base;
}
