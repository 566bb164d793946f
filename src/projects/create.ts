import type { Insertable } from 'kysely';
import type { NewGitHubProject, NewProject, Project } from '../contract/index.ts';
import type { Db, Tables } from '../platform/database/tables.ts';
import { type AddressPolicy, checkBranchName, checkGitUrl } from '../sources/index.ts';
import { toProject } from './queries.ts';
import { refuseBadSource } from './source-check.ts';

export async function insertProject(db: Db, project: Omit<Insertable<Tables['projects']>, 'status'>): Promise<Project> {
  const insert = db.insertInto('projects').values({ ...project, status: 'awaiting_deployment_instructions' });
  return toProject(await insert.returningAll().executeTakeFirstOrThrow());
}

export async function createProject(
  db: Db,
  policy: AddressPolicy,
  organisationId: string,
  project: Exclude<NewProject, NewGitHubProject>,
): Promise<Project> {
  if (project.type === 'sample') {
    const name = project.name ?? 'Bookshop (sample)';
    // A first scan should need no registry, sandbox or database.
    return insertProject(db, {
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
  return insertProject(db, {
    organisation_id: organisationId,
    name: project.name,
    code_provider: 'public_repository',
    repository_url: url,
    branch: project.branch,
  });
}
