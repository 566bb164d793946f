import * as z from 'zod';
import { idSchema } from './call.ts';

const exchangeSchema = z.object({ request: z.string(), status: z.int(), reply: z.string() });

export const proofSchema = z.object({
  summary: z.string().describe('What was seen.'),
  probe: exchangeSchema.describe('The request that showed the flaw, and its reply: clipped, with secrets masked.'),
  control: exchangeSchema.describe('An ordinary request to the same place.'),
  contrast: exchangeSchema.nullable().describe("The probe's twin, where the proof lies in how their replies differ."),
  curl: z.string().describe('Sends the probe to your own copy, on localhost.'),
  login: z.string().nullable().describe('The test login that sent it.'),
  screenshot: z.string().nullable().describe('A PNG, in base64.'),
});

export const proofAttemptSchema = z.object({ outcome: z.enum(['not_confirmed', 'not_tried']), reason: z.string() });

export const replaySchema = z.object({
  scan_id: idSchema,
  outcome: z.enum(['still_open', 'fix_verified', 'inconclusive']),
  reason: z.string(),
});

export const scanProofSchema = z.object({
  pages_crawled: z.int(),
  requests_sent: z.int(),
  inputs_tried: z.int().describe('After the findings, every other known input is tried.'),
  inputs_left: z.int().describe('Those that the time ran out for.'),
  replays: z.array(
    replaySchema.omit({ scan_id: true }).extend({
      finding_id: idSchema,
      proved_in: idSchema.describe('The scan whose proof was replayed.'),
      title: z.string(),
      place: z.string(),
    }),
  ),
});

export type FindingProof = z.output<typeof proofSchema>;
export type ScanProof = z.output<typeof scanProofSchema>;
