/** A model's fix, inside a sighting's details. */
export interface StoredPatch {
  summary: string;
  diff: string;
  masked: boolean;
  checks: {
    name: 'applies' | 'not_traced' | 'nothing_new' | 'proof_fails';
    status: 'passed' | 'failed' | 'not_run';
    detail: string;
  }[];
}
