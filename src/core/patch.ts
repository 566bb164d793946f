export const fixCheckNames = ['applies', 'not_traced', 'nothing_new', 'proof_fails'] as const;

export interface FixCheck {
  name: (typeof fixCheckNames)[number];
  status: 'passed' | 'failed' | 'not_run';
  /** What was seen, or why nothing was. Plain text that may quote scanned code. */
  detail: string;
}

/** Replaces whole lines of the scanned file. It holds no secret. */
export interface Edit {
  file: string;
  /** The first line that is replaced, or that the text goes before. */
  line: number;
  /** How many lines are replaced. */
  removed: number;
  /** With its line ends. */
  text: string;
}

/** A model's fix for one finding. All of its text is untrusted. */
export interface Patch {
  summary: string;
  /** Unified, for `git apply` at the scanned root. */
  diff: string;
  /** Old lines of the diff hold a masked secret, so it must be applied by hand. */
  masked: boolean;
  edits: Edit[];
  /** One for each name, in their order. */
  checks: FixCheck[];
}

export const fixCheckLabels: Record<FixCheck['name'], string> = {
  applies: 'The patch applies',
  not_traced: 'The engine no longer traces the flaw',
  nothing_new: 'The engine finds nothing new',
  proof_fails: 'The proof fails, and its control works',
};

export const fixStatusLabels: Record<FixCheck['status'], string> = {
  passed: 'Passed',
  failed: 'Failed',
  not_run: 'Not run',
};

export function failedChecks({ checks }: Pick<Patch, 'checks'>): FixCheck[] {
  return checks.filter(({ status }) => status === 'failed');
}
