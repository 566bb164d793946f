import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import type { BoxLimits } from '../sandbox.ts';
import { WRITABLE_DIRS } from './layout.ts';

/** What an empty file costs the kernel, roughly. */
const BYTES_PER_FILE = 1024;

/** A process may end between any two reads. */
function readProc(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

/** Nothing leaves the tree: an orphan is adopted by the box's own first process. */
function descendantsOf(root: string): string[] {
  const children = new Map<string, string[]>();
  for (const pid of readdirSync('/proc').filter((name) => /^\d/.test(name))) {
    const stat = readProc(pid, 'stat');
    const parent = stat.slice(stat.lastIndexOf(')')).split(' ')[2] ?? '';
    children.set(parent, [...(children.get(parent) ?? []), pid]);
  }
  const found = new Set(children.get(root));
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}

function total(statuses: string[], ...keys: string[]): number {
  const field = new RegExp(`^(?:${keys.join('|')}):\\s*(\\d+)`, 'gm');
  return statuses.flatMap((status) => [...status.matchAll(field)]).reduce((sum, [, value]) => sum + Number(value), 0);
}

function bytesStored(pid: string): number {
  try {
    return WRITABLE_DIRS.map((path) => statfsSync(`/proc/${pid}/root${path}`)).reduce(
      (sum, { blocks, bfree, bsize, files, ffree }) =>
        sum + (blocks - bfree) * bsize + (files - ffree) * BYTES_PER_FILE,
      0,
    );
  } catch {
    // The kernel still holds each folder to its size.
    return 0;
  }
}

/** Says which cap the processes below `pid` have passed together, if any. */
export function findExcess(pid: number, { memoryMb, processes, diskMb }: BoxLimits): string | undefined {
  const tree = descendantsOf(String(pid));
  const statuses = tree.map((each) => readProc(each, 'status'));
  if (total(statuses, 'Threads') > processes) {
    return `It was stopped for running more than ${processes} processes and threads (SANDBOX_PROCESSES).`;
  }
  if (total(statuses, 'RssAnon', 'RssShmem', 'VmSwap') > memoryMb * 1024) {
    return `It was stopped for using more than ${memoryMb} MB of memory (SANDBOX_MEMORY_MB).`;
  }
  if (tree[1] && bytesStored(tree[1]) >= diskMb * 2 ** 20) {
    return `It was stopped for storing more than ${diskMb} MB of files (SANDBOX_DISK_MB).`;
  }
  return undefined;
}
