/** Preloaded into a measured process. At exit it writes the peak resident size, in bytes, to descriptor 3. */
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

function peakKilobytes(): number {
  // On Linux, maxRSS starts from the size of the parent process.
  const own = existsSync(STATUS) ? /^VmHWM:\s*(\d+)/m.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
  return own ? Number(own) : process.resourceUsage().maxRSS;
}

if (isMainThread) process.on('exit', () => writeSync(3, String(peakKilobytes() * 1024)));
