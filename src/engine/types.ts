import type { SkippedFile, SkipReason } from '../core/coverage.ts';
import type { Finding, Step } from '../core/finding.ts';
import type { Progress } from '../core/report.ts';
import type { Route } from '../core/route.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { CodeMap } from './routes/code-map.ts';
import type { Mask } from './secrets/mask.ts';

/** A library model that a user wrote, as YAML. */
export interface ModelText {
  /** Names it in errors. */
  name: string;
  text: string;
}

export interface EngineInput {
  snapshot: Snapshot;
  /** Asked about each file that the engine could read. */
  leaveOut?: (path: string) => SkipReason | undefined;
  models?: ModelText[];
  /** This project's own cache folder. With none, nothing is cached. */
  cacheDir?: string;
  threads?: number;
  /** Asks for `map`. */
  withMap?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A finding, before its code is quoted and fingerprinted. */
export interface Trace extends Omit<Finding, 'sink' | 'fingerprint' | 'steps'> {
  steps: Omit<Step, 'excerpt'>[];
  /** Stands for the code at its location, where that must not be quoted. */
  sink?: string;
  /** The paths from the first few of its other `sources`. */
  otherPaths?: (Pick<Trace, 'message' | 'steps' | 'entry'> & { source: string })[];
}

export interface EngineResult {
  /** One for each rule and dangerous call, in file and line order. */
  traces: Trace[];
  routes: Route[];
  filesRead: string[];
  linesRead: number;
  skipped: SkippedFile[];
  /** Hides the secrets that were found, and any other. */
  mask: Mask;
  map?: CodeMap;
}
