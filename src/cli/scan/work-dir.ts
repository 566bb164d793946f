import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * A temporary folder, made on first use and removed even after Ctrl-C. A scan that never uses it installs no signal
 * handler, and so dies at once.
 */
export class WorkDir {
  private readonly interruption = new AbortController();
  readonly signal = this.interruption.signal;
  private folder?: string;
  private stoppedBy?: NodeJS.Signals;

  private readonly stop = (name: NodeJS.Signals) => {
    this.stoppedBy = name;
    this.interruption.abort();
  };

  path(): string {
    if (this.folder) return this.folder;
    for (const name of stopSignals) process.once(name, this.stop);
    this.folder = mkdtempSync(join(tmpdir(), 'proofline-'));
    return this.folder;
  }

  /** Removes the folder, then lets a signal that was held back end the process. */
  close(): void {
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
    for (const name of stopSignals) process.off(name, this.stop);
    if (this.stoppedBy) process.kill(process.pid, this.stoppedBy);
  }
}
