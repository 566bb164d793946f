import type { Insertable } from 'kysely';
import type { Acting } from '../accounts/change-organisation.ts';
import { recordAction } from '../accounts/record-action.ts';
import { type TierSettings, whyNoMoreProjects } from '../accounts/tiers.ts';
import type { NewGitHubProject, NewProject, Project } from '../contract/index.ts';
import type { Tables, Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { RequestError } from '../platform/request-error.ts';
import { type AddressPolicy, checkBranchName, checkGitUrl } from '../sources/index.ts';
import { toProject } from './queries.ts';
import { refuseBadSource } from './source-check.ts';

type Values = Omit<Insertable<Tables['projects']>, 'status'>;

export async function insertProject(
  tx: Tx,
  settings: TierSettings,
  userId: string | null,
  project: Values,
): Promise<Project> {
  const refusal =
    project.code_provider !== 'sample' && (await whyNoMoreProjects(tx, settings, project.organisation_id));
  if (refusal) throw new RequestError(403, refusal);
  const insert = tx.insertInto('projects').values({ ...project, status: 'awaiting_deployment_instructions' });
  const row = await insert.returningAll().executeTakeFirstOrThrow();
  await recordAction(tx, {
    projectId: row.id,
    userId,
    action: 'project.create',
    details: { source: row.code_provider },
  });
  return toProject(row);
}

export function addProject({ db, settings }: Platform, userId: string, project: Values): Promise<Project> {
  return db.transaction().execute((tx) => insertProject(tx, settings, userId, project));
}

export async function createProject(
  platform: Platform,
  policy: AddressPolicy,
  { userId, organisationId }: Acting,
  project: Exclude<NewProject, NewGitHubProject>,
): Promise<Project> {
  if (project.type === 'sample') {
    const name = project.name ?? 'Bookshop (sample)';
    // A first scan should need no registry, sandbox or database.
    return addProject(platform, userId, {
      organisation_id: organisationId,
      name,
      code_provider: 'sample',
      deploy_in_scans: false,
    });
  }

  // This is for a quick answer. Each scan checks the address again, since a name can come to point elsewhere.
  const url = await refuseBadSource(() => {
    if (project.branch) checkBranchName(project.branch);
    return checkGitUrl(project.repository_url, policy);
  });
  return addProject(platform, userId, {
    organisation_id: organisationId,
    name: project.name,
    code_provider: 'public_repository',
    repository_url: url,
    branch: project.branch,
  });
}
