import type { Selectable } from 'kysely';
import type { TierSettings } from '../accounts/tiers.ts';
import type { Project } from '../contract/index.ts';
import type { Tables, Tx } from '../platform/database/tables.ts';
import { insertProject } from './create.ts';
import { toProject } from './queries.ts';

/** The caller holds the repository's row. An organisation that already has a project for it keeps that one. */
export async function insertGitHubProject(
  tx: Tx,
  settings: TierSettings,
  organisationId: string,
  repository: Selectable<Tables['github_repositories']>,
  { name, postsChecks, userId }: { name?: string; postsChecks: boolean; userId: string | null },
): Promise<Project> {
  const existing = await tx
    .selectFrom('projects')
    .selectAll()
    .where('github_repository_id', '=', repository.id)
    .where('organisation_id', '=', organisationId)
    .executeTakeFirst();
  const project = existing
    ? toProject(existing)
    : await insertProject(tx, settings, userId, {
        organisation_id: organisationId,
        name: name ?? `${repository.owner}/${repository.name}`,
        code_provider: 'github',
        github_repository_id: repository.id,
      });
  if (postsChecks) {
    await tx
      .updateTable('github_repositories')
      .set({ project_id: project.id, had_project: true })
      .where('id', '=', repository.id)
      .execute();
  }
  return project;
}
