import * as z from 'zod';
import { idSchema, moneySchema, timeSchema } from './call.ts';
import { deploymentInstructions } from './deployment-instructions.ts';
import { scheduleSchema } from './tiers.ts';

export const MAX_ZIP_BYTES = 500 * 1024 * 1024;

const oneLine = (longest: number) =>
  z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(longest)
    .regex(/^\P{Cc}*$/u, 'must not hold control characters');

const thresholdSchema = z
  .enum(['low', 'medium', 'high', 'critical'])
  .nullable()
  .describe('The least severity that fails a check. Null follows .proofline.yml. Only an owner can change it.');

export const projectSchema = z.object({
  id: idSchema,
  name: z.string(),
  organisation_id: idSchema,
  code_provider: z.enum(['github', 'public_repository', 'zip_upload', 'sample']),
  status: z.enum(['awaiting_deployment_instructions', 'ready']),
  created_at: timeSchema,
  indexer_chunks_count: z.int().nullable(),
  repository_url: z.string().nullable(),
  branch: z.string().nullable().describe("Null means the repository's default branch."),
  deployment_instructions: deploymentInstructions
    .nullable()
    .describe("Null unless some were saved. A login's secret values are replaced by [hidden]."),
  deploy_in_scans: z.boolean(),
  share_secrets_with_forks: z.boolean().describe('Also with bots. Only an owner can turn it on.'),
  has_deployed: z.boolean().describe('A deployment has worked, so automatic scans deploy too.'),
  fail_on: thresholdSchema,
  scan_on_push: z.boolean(),
  schedule: scheduleSchema.nullable(),
  automatic_budget: moneySchema.describe('The most that agents may spend in one automatic scan. With 0, none run.'),
});

export const projectScheduleSchema = z.object({
  runs: scheduleSchema.nullable().describe("The project's schedule, slowed down if its tier allows no more."),
  next_at: timeSchema.nullable(),
  most_often: scheduleSchema.describe('What the tier allows.'),
});

export const projectChangesSchema = z
  .strictObject({
    name: oneLine(255),
    deployment_instructions: deploymentInstructions
      .nullable()
      .describe('Replaces them all. Null returns to detection.'),
    deploy_in_scans: z.boolean(),
    share_secrets_with_forks: z.boolean(),
    branch: oneLine(255).nullable(),
    fail_on: thresholdSchema,
    scan_on_push: z.boolean(),
    schedule: scheduleSchema.nullable(),
    automatic_budget: moneySchema.regex(/^\d+$/, 'must not be negative'),
  })
  .partial();

const newGitHubProjectSchema = z.object({
  type: z.literal('github_integration'),
  repository_id: z.int().min(0),
  name: oneLine(255).or(z.literal('')).nullish().describe("Defaults to the repository's full name."),
});

export const newProjectSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('public_repository'),
    repository_url: oneLine(2000),
    name: oneLine(255),
    branch: oneLine(255).nullish(),
  }),
  newGitHubProjectSchema,
  z.object({ type: z.literal('sample'), name: oneLine(255).optional() }),
]);

export const newZipProjectSchema = z.object({
  type: z.literal('zip_upload'),
  name: oneLine(255).optional().describe("Defaults to the file's name."),
});

export type Project = z.output<typeof projectSchema>;
export type ProjectSchedule = z.output<typeof projectScheduleSchema>;
export type ProjectChanges = z.output<typeof projectChangesSchema>;
export type NewProject = z.output<typeof newProjectSchema>;
export type NewGitHubProject = z.output<typeof newGitHubProjectSchema>;
