/** A thread of the scan process, so that it still runs while the analysis keeps the main thread busy. */
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { OUT_OF_MEMORY } from './messages.ts';

const CHECK_EVERY_MS = 100;
const { parentId, memoryMb } = workerData as { parentId: number; memoryMb: number };

setInterval(() => {
  // V8's own limit covers neither WebAssembly nor buffers, and applies to each thread apart.
  const isTooLarge = process.memoryUsage.rss() > memoryMb * 2 ** 20;
  // An orphan is given a new parent.
  if (!isTooLarge && process.ppid === parentId) return;
  try {
    if (isTooLarge) writeSync(2, `${OUT_OF_MEMORY}\n`);
  } finally {
    process.kill(-process.pid, 'SIGKILL');
  }
}, CHECK_EVERY_MS);
