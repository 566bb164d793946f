import type { FailReason } from '../../contract/index.ts';
import type { Progress, Report } from '../../core/report.ts';

export type Source =
  | { type: 'folder'; path: string }
  | { type: 'zip'; path: string }
  | { type: 'git'; url: string; branch?: string; allowedHosts: string[] };

export interface Task {
  source: Source;
  workDir: string;
  cacheDir: string;
}

export interface Audited {
  report: Report;
  commit?: string;
  branch?: string;
}

export interface Failure {
  reason: FailReason;
  message: string;
}

export type Outcome = { audited: Audited } | { failure: Failure };

export type ToChild =
  { type: 'task'; task: Task; parentResolves: boolean } | { type: 'addresses'; host: string; addresses: string[] };

export type FromChild =
  { type: 'progress'; progress: Progress } | { type: 'resolve'; host: string } | { type: 'outcome'; outcome: Outcome };

/** The watchdog's last words on stderr. V8 uses the same ones when its heap is full. */
export const OUT_OF_MEMORY = 'out of memory';
