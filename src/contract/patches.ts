import * as z from 'zod';

export const patchSchema = z.object({
  summary: z.string().describe("The model's own words."),
  diff: z.string().describe('Unified, for `git apply` at the root of the scanned code.'),
  masked: z.boolean().describe('Old lines of the diff hold a masked secret, so it must be applied by hand.'),
  checks: z.array(
    z.object({
      name: z.enum(['applies', 'not_traced', 'nothing_new', 'proof_fails']),
      status: z.enum(['passed', 'failed', 'not_run']),
      detail: z.string(),
    }),
  ),
});

export type FindingPatch = z.output<typeof patchSchema>;
