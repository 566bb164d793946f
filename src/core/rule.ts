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

/** The one rule that applies to text in any language. */
export const SECRET_RULE = 'hard-coded-secret';
