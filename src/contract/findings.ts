import { z } from 'zod';
import { idSchema, pageQuerySchema, timeSchema } from './call.ts';
import { proofAttemptSchema, proofSchema, replaySchema } from './proofs.ts';

export const severitySchema = z.enum(['low', 'medium', 'high', 'critical']);
const findingStateSchema = z.enum(['open', 'fixed', 'reopened', 'dismissed']);

export const findingSchema = z.object({
  id: idSchema.describe('The same in every scan of the project that finds this flaw.'),
  title: z.string(),
  body: z.string().describe('The whole finding as Markdown: impact, path and fix. Scanned code in it is escaped.'),
  created_at: timeSchema.describe('When the flaw was first found.'),
  severity: severitySchema,
  cwe: z.int(),
  file: z.string(),
  line: z.int(),
  evidence: z.enum(['traced', 'reviewed', 'confirmed']),
  fingerprint: z.string(),
  state: findingStateSchema.describe("The flaw's state in the project now, whichever scan is shown."),
  rule: z.string(),
  message: z.string().describe('What an outsider can do, as plain text.'),
  entry: z.object({ method: z.string(), path: z.string() }).nullable().describe('The route where the input enters.'),
  scan_id: idSchema.describe("The scan that these details come from. In a project's list, the last one to find it."),
  is_new: z.boolean().describe('That scan found it first, found it again after a fix, or found a new input to it.'),
  replay: replaySchema.nullable().describe('How its stored proof fared when it was last sent again.'),
  new_inputs: z
    .array(z.string())
    .nullable()
    .describe("In a change's scan, if the base has the dangerous call already: the inputs that newly reach it."),
});

const stepSchema = z.object({
  kind: z.enum(['source', 'flow', 'sink']),
  note: z.string().describe('Plain text.'),
  file: z.string(),
  line: z.int(),
  column: z.int().describe('Starts at 1 and counts UTF-16 units.'),
  end_line: z.int(),
  end_column: z.int().describe('Exclusive.'),
  excerpt: z.object({ first_line: z.int(), lines: z.array(z.string()) }),
});

export const findingDetailSchema = findingSchema.extend({
  scope: z.string().describe('The route or function that holds the dangerous call.'),
  steps: z.array(stepSchema),
  fix: z.string().describe('Markdown.'),
  proof: proofSchema.nullable().describe('What makes it confirmed. Untrusted text.'),
  proof_attempt: proofAttemptSchema.nullable().describe("Why the running app didn't confirm it."),
  help: z.string().nullable().describe("The rule's help page, as Markdown."),
});

export const projectFindingsQuerySchema = pageQuerySchema.extend({ state: findingStateSchema.optional() });

export type Severity = z.output<typeof severitySchema>;
export type FindingState = z.output<typeof findingStateSchema>;
export type Finding = z.output<typeof findingSchema>;
export type FindingStep = z.output<typeof stepSchema>;
export type FindingDetail = z.output<typeof findingDetailSchema>;
