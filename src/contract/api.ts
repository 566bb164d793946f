import * as z from 'zod';
import { organisationEntrySchema, organisationSchema, privateUserSchema, tokenSchema, userSchema } from './accounts.ts';
import { adminCalls } from './admin.ts';
import { agentCalls } from './agents.ts';
import { billingCalls } from './billing.ts';
import { type Call, doneSchema, idSchema, pageQuerySchema } from './call.ts';
import { checkDecisionSchema, checkSchema, checkSettingsSchema, passSchema } from './checks.ts';
import { deploymentCalls, deploymentSchema } from './deployments.ts';
import { findingDetailSchema, findingSchema, projectFindingsQuerySchema } from './findings.ts';
import { githubCalls } from './github.ts';
import { importCalls } from './imports.ts';
import { noticeCalls } from './notices.ts';
import { privacyCalls } from './privacy.ts';
import { projectSetupCalls } from './project-setup.ts';
import {
  newProjectSchema,
  newZipProjectSchema,
  projectChangesSchema,
  projectScheduleSchema,
  projectSchema,
} from './projects.ts';
import { scanProofSchema } from './proofs.ts';
import {
  newScanSchema,
  scanCostRequestSchema,
  scanCostSchema,
  scanFilesSchema,
  scanSchema,
  scansQuerySchema,
} from './scans.ts';
import { teamCalls } from './teams.ts';
import { tierCalls } from './tiers.ts';
import { triageCalls } from './triage.ts';
import { waitlistCalls } from './waitlist.ts';

const ORGANISATION = '/api/organisations/{org}';
const PROJECT = `${ORGANISATION}/projects/{project}`;
const SCAN = `${PROJECT}/scans/{scan}`;

const none = z.object({});
const ofUser = z.object({ user: z.union([z.literal('@me'), idSchema]) });
const ofOrganisation = z.object({ org: idSchema });
const ofProject = ofOrganisation.extend({ project: idSchema });
const ofScan = ofProject.extend({ scan: idSchema });

/** Every call of the HTTP API. Validation, access checks, the OpenAPI description and the web client all read it. */
export const api = {
  login: {
    useLink: {
      method: 'POST',
      path: '/api/login/link',
      access: 'anyone',
      params: none,
      summary: "Exchange a one-time sign-in link's token for a bearer token",
      body: z.object({ token: z.string().min(1).max(200) }),
      response: tokenSchema,
    },
    logout: {
      method: 'POST',
      path: '/api/logout',
      access: 'user',
      params: none,
      summary: 'Revoke the bearer token that makes this call',
      response: doneSchema,
    },
  },
  users: {
    get: {
      method: 'GET',
      path: '/api/users/{user}',
      access: 'user',
      params: ofUser,
      summary: 'Get yourself, as @me, or a member of one of your organisations',
      response: userSchema,
    },
    getPrivate: {
      method: 'GET',
      path: '/api/users/{user}/private',
      access: 'user',
      params: ofUser,
      summary: 'Get your own account, as @me or by id',
      response: privateUserSchema,
    },
  },
  organisations: {
    list: {
      method: 'GET',
      path: '/api/organisations',
      access: 'user',
      params: none,
      summary: 'List your own organisations, then those that you can view, each oldest first',
      query: pageQuerySchema,
      response: z.array(organisationEntrySchema),
    },
    get: {
      method: 'GET',
      path: ORGANISATION,
      access: 'member',
      params: ofOrganisation,
      guests: true,
      summary: 'Get an organisation',
      response: organisationSchema,
    },
  },
  projects: {
    list: {
      method: 'GET',
      path: `${ORGANISATION}/projects`,
      access: 'member',
      params: ofOrganisation,
      guests: true,
      summary: 'List projects, newest first',
      query: pageQuerySchema,
      response: z.array(projectSchema),
    },
    create: {
      method: 'POST',
      path: `${ORGANISATION}/projects`,
      access: 'member',
      params: ofOrganisation,
      scope: 'projects',
      summary: 'Create a project from GitHub, a public repository or the sample app (JSON), or from a zip (multipart)',
      body: newProjectSchema,
      form: newZipProjectSchema,
      status: 201,
      response: projectSchema,
    },
    get: {
      method: 'GET',
      path: PROJECT,
      access: 'member',
      params: ofProject,
      summary: 'Get a project',
      response: projectSchema,
    },
    update: {
      method: 'PATCH',
      path: PROJECT,
      access: 'member',
      params: ofProject,
      scope: 'projects',
      summary: "Change a project's settings, or how it is deployed",
      body: projectChangesSchema,
      response: projectSchema,
    },
    delete: {
      method: 'DELETE',
      path: PROJECT,
      access: 'member',
      params: ofProject,
      summary: 'Delete a project with its code, scans and findings',
      response: doneSchema,
    },
    getZip: {
      method: 'GET',
      path: `${PROJECT}/code_provider/zip_upload`,
      access: 'member',
      params: ofProject,
      summary: "Get the name of a zip project's file",
      response: z.object({ name: z.string() }),
    },
    downloadZip: {
      method: 'GET',
      path: `${PROJECT}/code_provider/zip_upload/download`,
      access: 'member',
      params: ofProject,
      // The code may hold secrets, which findings mask.
      role: 'member',
      scope: 'projects',
      summary: "Download a zip project's file",
      download: ['application/zip'],
      response: z.string(),
    },
    getSchedule: {
      method: 'GET',
      path: `${PROJECT}/schedule`,
      access: 'member',
      params: ofProject,
      summary: "Get how often a project's scheduled scans run under its tier, and when the next is due",
      response: projectScheduleSchema,
    },
    replaceZip: {
      method: 'POST',
      path: `${PROJECT}/code_provider/zip_upload/update`,
      access: 'member',
      params: ofProject,
      scope: 'projects',
      summary: "Replace a zip project's code for the scans that follow",
      form: none,
      response: projectSchema,
    },
  },
  agents: agentCalls,
  scans: {
    cost: {
      method: 'POST',
      path: `${PROJECT}/scans/cost`,
      access: 'member',
      params: ofProject,
      scope: 'scans',
      summary: 'Get the most that a scan can cost',
      body: scanCostRequestSchema,
      response: scanCostSchema,
    },
    create: {
      method: 'POST',
      path: `${PROJECT}/scans`,
      access: 'member',
      params: ofProject,
      scope: 'scans',
      summary: 'Start a scan',
      body: newScanSchema,
      status: 201,
      response: scanSchema,
    },
    list: {
      method: 'GET',
      path: `${PROJECT}/scans`,
      access: 'member',
      params: ofProject,
      summary: 'List scans, newest first',
      query: scansQuerySchema,
      response: z.array(scanSchema),
    },
    get: {
      method: 'GET',
      path: SCAN,
      access: 'member',
      params: ofScan,
      summary: 'Get a scan with its progress and coverage',
      response: scanSchema,
    },
    cancel: {
      method: 'POST',
      path: `${SCAN}/cancel`,
      access: 'member',
      params: ofScan,
      scope: 'scans',
      summary: 'Stop a scan. One that has ended is returned unchanged',
      response: scanSchema,
    },
    files: {
      method: 'GET',
      path: `${SCAN}/files`,
      access: 'member',
      params: ofScan,
      summary: 'Get every file that a scan read or skipped',
      response: scanFilesSchema,
    },
    deployments: {
      method: 'GET',
      path: `${SCAN}/deployments`,
      access: 'member',
      params: ofScan,
      summary: "List a scan's deployments, oldest first",
      response: z.array(deploymentSchema),
    },
    proof: {
      method: 'GET',
      path: `${SCAN}/proof`,
      access: 'member',
      params: ofScan,
      summary: 'Get what a scan did with the running app, and how earlier proofs fared. Null if it ran no app',
      response: scanProofSchema.nullable(),
    },
  },
  checks: {
    get: {
      method: 'GET',
      path: `${SCAN}/check`,
      access: 'member',
      params: ofScan,
      summary: 'Get the GitHub check that a scan decides. Null if there is none, or a later scan has replaced it',
      response: checkSchema.nullable(),
    },
    pass: {
      method: 'POST',
      path: `${SCAN}/check/pass`,
      access: 'member',
      role: 'owner',
      params: ofScan,
      summary: "Let a scan's commit be merged whatever the scan says. For owners; the reason is logged and posted",
      body: passSchema,
      response: checkSchema,
    },
    getSettings: {
      method: 'GET',
      path: `${PROJECT}/checks/settings`,
      access: 'member',
      params: ofProject,
      summary: "Get a project's settings for GitHub checks",
      response: checkSettingsSchema,
    },
    saveSettings: {
      method: 'POST',
      path: `${PROJECT}/checks/settings`,
      access: 'member',
      role: 'owner',
      params: ofProject,
      summary: 'Change some of those settings, and update open pull requests. For owners',
      body: checkSettingsSchema.partial(),
      response: checkSettingsSchema,
    },
    listDecisions: {
      method: 'GET',
      path: `${PROJECT}/checks/decisions`,
      access: 'member',
      params: ofProject,
      summary: 'List passes, dismissals, approvals and changes to the settings, newest first',
      query: pageQuerySchema,
      response: z.array(checkDecisionSchema),
    },
  },
  findings: {
    listOfScan: {
      method: 'GET',
      path: `${SCAN}/findings`,
      access: 'member',
      params: ofScan,
      summary: "List a scan's findings, the most serious first",
      query: pageQuerySchema,
      response: z.array(findingSchema),
    },
    get: {
      method: 'GET',
      path: `${SCAN}/findings/{finding}`,
      access: 'member',
      params: ofScan.extend({ finding: idSchema }),
      summary: 'Get a finding as one scan saw it, with its path, fix and help',
      response: findingDetailSchema,
    },
    listOfProject: {
      method: 'GET',
      path: `${PROJECT}/findings`,
      access: 'member',
      params: ofProject,
      summary: "List a project's findings across scans, filtered and sorted",
      query: projectFindingsQuerySchema,
      response: z.array(findingSchema),
    },
  },
  ...deploymentCalls,
  ...projectSetupCalls,
  ...githubCalls,
  ...waitlistCalls,
  ...adminCalls,
  ...billingCalls,
  ...tierCalls,
  ...triageCalls,
  ...importCalls,
  ...teamCalls,
  ...noticeCalls,
  ...privacyCalls,
} as const satisfies Record<string, Record<string, Call>>;

/** Each call with its name, such as `scans.cancel`. */
export const namedCalls: [string, Call][] = Object.entries(api).flatMap(([group, calls]) =>
  Object.entries<Call>(calls).map(([name, call]): [string, Call] => [`${group}.${name}`, call]),
);
