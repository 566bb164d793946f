import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables.ts';
import type { ProjectRow } from '../../projects/queries.ts';
import { type Remote, SourceError } from '../../sources/index.ts';
import { statusOf } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';

/** A repository that an active installation covers, and that has a project to post its checks. */
export interface ServedRepository {
  id: number;
  installationId: number;
  owner: string;
  name: string;
  private: boolean;
  defaultBranch: string;
  projectId: string;
  organisationId: string;
}

/** Undefined if its events are to be ignored. An archived repository is read-only, so it takes no checks. */
export async function findServedRepository(db: Db, id: number | bigint): Promise<ServedRepository | undefined> {
  const row = await db
    .selectFrom('github_repositories as repository')
    .innerJoin('projects', 'projects.id', 'repository.project_id')
    .selectAll('repository')
    .select(['projects.id as projectId', 'projects.organisation_id'])
    .where('repository.id', '=', BigInt(id))
    .where('granted', '=', true)
    .where('archived', '=', false)
    .executeTakeFirst();
  return (
    row && {
      id: Number(row.id),
      installationId: Number(row.installation_id),
      owner: row.owner,
      name: row.name,
      private: row.private,
      defaultBranch: row.default_branch,
      projectId: row.projectId,
      organisationId: row.organisation_id,
    }
  );
}

type Owner = Pick<ProjectRow, 'github_repository_id' | 'organisation_id'>;

/** A project reaches its repository only through an installation that its organisation has linked. */
export function findRepositoryOf(db: Db, { github_repository_id, organisation_id }: Owner) {
  const isReachable = sql<boolean>`granted and installation_id in (
    select installation_id from github_integrations
    where organisation_id = ${organisation_id} and installation_id is not null)`;
  return db
    .selectFrom('github_repositories')
    .selectAll()
    .select(isReachable.as('isReachable'))
    .where('id', '=', github_repository_id)
    .executeTakeFirst();
}

/**
 * A project's git URL, and a new token that lasts an hour and can only read its repository.
 * Throws a `SourceError` if the App can't reach it.
 */
export async function gitAccess(github: GitHub, project: Owner): Promise<Remote & { defaultBranch: string }> {
  const repository = await findRepositoryOf(github.db, project);
  if (!repository) throw new Error("This project's code doesn't come from GitHub.");
  const fullName = `${repository.owner}/${repository.name}`;
  const unreachable = new SourceError(
    'repository_not_found',
    `The GitHub App can no longer reach ${fullName}. Its installation was suspended, removed or unlinked, or leaves it out.`,
  );
  const app = await github.findApp();
  if (!app || !repository.isReachable) throw unreachable;
  try {
    const { data } = await app.octokit.rest.apps.createInstallationAccessToken({
      installation_id: Number(repository.installation_id),
      repository_ids: [Number(repository.id)],
      permissions: { contents: 'read' },
    });
    return {
      url: `${github.addresses.web}/${fullName}.git`,
      token: data.token,
      defaultBranch: repository.default_branch,
    };
  } catch (error) {
    throw [403, 404, 422].includes(statusOf(error) ?? 0) ? unreachable : error;
  }
}
