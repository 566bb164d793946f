import type { Comparison } from '../../audit/index.ts';
import type { FailReason } from '../../contract/index.ts';
import type { Layer } from '../../core/coverage.ts';
import type { Progress, Report } from '../../core/report.ts';
import type { StoredChange } from '../../platform/database/tables.ts';
import type { Remote } from '../../sources/index.ts';

export type Change = StoredChange;

export interface MirrorSource {
  type: 'mirror';
  remote: Remote;
  folder: string;
  /** Scanned when there is no change. */
  branch: string;
  change: Change | null;
}

export type Source =
  | MirrorSource
  | { type: 'folder'; path: string }
  | { type: 'zip'; path: string }
  | { type: 'git'; url: string; branch?: string; allowedHosts: string[] };

export interface Task {
  source: Source;
  workDir: string;
  cacheDir: string;
}

export interface Compared extends Comparison {
  baseCommit: string;
  baseFailure?: string;
  editsConfig: boolean;
  configProblem?: string;
  requiredLayers: Layer[];
}

export interface Audited {
  /** For a change, it holds only the findings that the change brought in. */
  report: Report;
  compared?: Compared;
  commit?: string;
  branch?: string;
}

export interface Failure {
  reason: FailReason;
  message: string;
  /** Another try may succeed. */
  isTemporary?: boolean;
}

export type Outcome = { audited: Audited } | { failure: Failure };

export type ToChild =
  { type: 'task'; task: Task; parentResolves: boolean } | { type: 'addresses'; host: string; addresses: string[] };

export type FromChild =
  { type: 'progress'; progress: Progress } | { type: 'resolve'; host: string } | { type: 'outcome'; outcome: Outcome };

/** The watchdog's last words on stderr. V8 uses the same ones when its heap is full. */
export const OUT_OF_MEMORY = 'out of memory';
