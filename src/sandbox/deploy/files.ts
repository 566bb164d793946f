import { constants, open } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Snapshot, SnapshotFile } from '../../core/snapshot.ts';
import { APP_DIR, type Box, SandboxError, WORK_DIR } from '../sandbox.ts';

const COPIES_AT_ONCE = 8;

async function copyFile(box: Box, { path, diskPath }: SnapshotFile): Promise<void> {
  const file = await open(diskPath, constants.O_RDONLY | constants.O_NOFOLLOW);
  const [content, { mode }] = await Promise.all([file.readFile(), file.stat()]).finally(() => file.close());
  // Zips and fetched commits lose their modes.
  const executable = (mode & 0o100) !== 0 || content.subarray(0, 2).toString() === '#!';
  await box.writeFile(posix.join(APP_DIR, path), content, { executable });
}

export async function copySnapshot({ files }: Snapshot, box: Box): Promise<void> {
  // A virtual environment works only where it was made.
  const environments = files.flatMap(({ path }) => /^(.+\/)pyvenv\.cfg$/.exec(path)?.[1] ?? []);
  const queue = files.filter(({ path }) => !environments.some((folder) => path.startsWith(folder))).values();
  const copyRest = async () => {
    for (const file of queue) await copyFile(box, file);
  };
  await Promise.all(Array.from({ length: COPIES_AT_ONCE }, copyRest));
}

/** The archive passes through this process unread. */
export async function carryOver(from: Box, to: Box): Promise<void> {
  const reader = from.run({ script: 'exec tar -c . 2>/dev/null', cwd: WORK_DIR });
  const writer = to.run({ script: 'exec tar -x', cwd: WORK_DIR });
  reader.stdio.pipe(writer.stdio).resume();
  const exitCode = await writer.exitCode;
  from.ended.throwIfAborted();
  to.ended.throwIfAborted();
  if (exitCode !== 0) throw new SandboxError("The installed files couldn't be copied to the app's sandbox.");
}
