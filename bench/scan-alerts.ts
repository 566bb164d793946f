import { type Alert, readAlerts } from './alerts.ts';
import { measureScan } from './measure.ts';

/** A scan that doesn't finish is named, and scores only what it found. */
export function scanAlerts(root: string, name: string): Alert[] {
  const { stdout, stderr, exitCode } = measureScan(root, ['--format', 'sarif', '--no-cache']);
  if (exitCode !== 0 && exitCode !== 1) console.log(`unfinished: ${name}: ${stderr.trim().split('\n').at(-1)}`);
  return stdout ? readAlerts(JSON.parse(stdout)) : [];
}
