import type { Project, ProjectChanges } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { getProject } from '../queries.ts';
import { changeProject } from './change-project.ts';
import { refreshStatus } from './inspections.ts';
import { sealLogins } from './login-secrets.ts';

export function updateProject(
  { db, vault }: Platform,
  projectId: string,
  { deployment_instructions: instructions, ...plain }: ProjectChanges,
): Promise<Project> {
  return changeProject(db, projectId, async (tx, project) => {
    const cleared = instructions === null && { deployment_instructions: null, sealed_logins: null };
    const saved = instructions && sealLogins(vault, project, instructions);
    await tx
      .updateTable('projects')
      .set({ name: project.name, ...plain, ...cleared, ...saved })
      .where('id', '=', projectId)
      .execute();
    await refreshStatus(tx, projectId);
    return getProject(tx, project.organisation_id, projectId);
  });
}
