import type { Platform } from '../platform/platform.ts';
import { runScan } from './run.ts';
import type { CodeAccess } from './source.ts';

export function workOnScans(platform: Platform, access: CodeAccess): Promise<void> {
  return platform.queue.work('scan.run', platform.settings.SCAN_CONCURRENCY, ({ scanId }, signal) =>
    runScan(platform, scanId, signal, access),
  );
}
