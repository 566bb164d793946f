import type { Platform } from '../platform/platform.ts';
import type { Resolver } from '../sources/index.ts';
import { runScan } from './run.ts';

export function workOnScans(platform: Platform, resolver?: Resolver): Promise<void> {
  return platform.queue.work('scan.run', platform.settings.SCAN_CONCURRENCY, ({ scanId }, signal) =>
    runScan(platform, scanId, signal, resolver),
  );
}
