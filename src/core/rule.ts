import type { Severity } from './finding.ts';

export interface Rule {
  id: string;
  title: string;
  /** The main class first, then at most two related ones. */
  cwes: [number, ...number[]];
  severity: Severity;
  /** One sentence on what an outsider can do. */
  impact: string;
}
