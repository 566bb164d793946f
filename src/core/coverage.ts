import type { DependencyCoverage } from './dependencies.ts';

/** `dependencies` is listed as a layer, and so can leave a scan incomplete, only where the config requires it. */
export const layers = ['engine', 'agents', 'proof', 'dependencies'] as const;
export type Layer = (typeof layers)[number];

export interface LayerCoverage {
  layer: Layer;
  status: 'finished' | 'failed' | 'not_requested';
  /** Why it failed. */
  reason?: string;
}

/** Left out on purpose. */
export const policyReasons = [
  'test',
  'vendored',
  'generated',
  'ignored',
  'minified',
  'binary',
  'too_large',
  'link',
  'unsupported_language',
] as const;

/** Meant to be analysed, but all or part of it wasn't. A scan with one of these is never called clean. */
export const gapReasons = ['syntax_error', 'over_budget', 'unreadable', 'engine_error'] as const;

export type SkipReason = (typeof policyReasons)[number] | (typeof gapReasons)[number];

export interface SkippedFile {
  /** A file, or a whole folder if it ends in a slash. */
  path: string;
  reason: SkipReason;
  /** Plain text, such as the lines that were lost. */
  detail?: string;
}

export interface Coverage {
  layers: LayerCoverage[];
  /** Includes files that were read only in part, which are in `skipped` too. */
  filesRead: string[];
  linesRead: number;
  skipped: SkippedFile[];
  /** Set if the tree has a lockfile. */
  dependencies?: DependencyCoverage;
}

export function isGap({ reason }: SkippedFile): boolean {
  return (gapReasons as readonly SkipReason[]).includes(reason);
}
