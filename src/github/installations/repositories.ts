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

/**
 * A project's git URL, and a new token that lasts an hour and can only read its repository.
 * Throws a `SourceError` if the App can't reach it.
 */
export async function gitAccess(
  github: GitHub,
  { github_repository_id: id }: Pick<ProjectRow, 'github_repository_id'>,
): Promise<Remote & { defaultBranch: string }> {
  const repository = await github.db
    .selectFrom('github_repositories')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const fullName = `${repository.owner}/${repository.name}`;
  const unreachable = new SourceError(
    'repository_not_found',
    `The GitHub App can no longer reach ${fullName}. Its installation was suspended or removed, or leaves it out.`,
  );
  const app = await github.findApp();
  if (!app || !repository.granted) throw unreachable;
  try {
    const { data } = await app.octokit.rest.apps.createInstallationAccessToken({
      installation_id: Number(repository.installation_id),
      repository_ids: [Number(id)],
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
