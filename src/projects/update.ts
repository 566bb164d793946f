import { recordAction } from '../accounts/record-action.ts';
import { type ProjectCaller, requireSpender } from '../accounts/spenders.ts';
import { checkSchedule } from '../accounts/tiers.ts';
import type { Project, ProjectChanges } from '../contract/index.ts';
import { databaseTime } from '../platform/database/clock.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { RequestError } from '../platform/request-error.ts';
import { checkBranchName } from '../sources/index.ts';
import { changeProject } from './deployment/change-project.ts';
import { refreshStatus } from './deployment/inspections.ts';
import { sealLogins } from './deployment/login-secrets.ts';
import { getProject, type ProjectRow } from './queries.ts';
import { nextTurn } from './schedule.ts';
import { refuseBadSource } from './source-check.ts';

async function checkRights(tx: Tx, { userId, role }: ProjectCaller, project: ProjectRow, wanted: ProjectChanges) {
  const changes = (name: 'fail_on' | 'schedule' | 'automatic_budget') =>
    wanted[name] !== undefined && String(wanted[name]) !== String(project[name]);
  if (wanted.share_secrets_with_forks && role !== 'owner') {
    throw new RequestError(403, 'Only an owner can give secrets to pull requests from forks and bots.');
  }
  if (changes('fail_on') && role !== 'owner') {
    throw new RequestError(403, 'Only an owner can change the severity that fails a check.');
  }
  const spends = changes('automatic_budget') || (changes('schedule') && project.automatic_budget > 0n);
  if (spends) await requireSpender(tx, { userId, role }, project.organisation_id);
}

async function checkBranch({ code_provider }: ProjectRow, branch: string): Promise<void> {
  if (code_provider !== 'github' && code_provider !== 'public_repository') {
    throw new RequestError(400, "branch: this project's code doesn't come from a repository.");
  }
  await refuseBadSource(async () => checkBranchName(branch));
}

async function scheduleColumns(tx: Tx, { settings }: Platform, project: ProjectRow, { schedule }: ProjectChanges) {
  if (schedule === undefined || schedule === project.schedule) return {};
  if (schedule === null) return { schedule_wakes_at: null };
  await checkSchedule(tx, settings, project.organisation_id, schedule);
  const now = await databaseTime(tx);
  return { scheduled_through: now, schedule_wakes_at: nextTurn(project.id, 'daily', now) };
}

export function updateProject(
  platform: Platform,
  editor: ProjectCaller,
  projectId: string,
  wanted: ProjectChanges,
): Promise<Project> {
  const { deployment_instructions: instructions, automatic_budget: budget, ...plain } = wanted;
  return changeProject(platform.db, projectId, async (tx, project) => {
    await checkRights(tx, editor, project, wanted);
    if (plain.branch) await checkBranch(project, plain.branch);
    await tx
      .updateTable('projects')
      .set({
        ...plain,
        automatic_budget: BigInt(budget ?? project.automatic_budget),
        ...(await scheduleColumns(tx, platform, project, wanted)),
        ...(instructions === null && { deployment_instructions: null, sealed_logins: null }),
        ...(instructions && sealLogins(platform.vault, project, instructions)),
      })
      .where('id', '=', projectId)
      .execute();
    await refreshStatus(tx, projectId);
    const details = { ...plain, automatic_budget: budget, deployment_instructions: instructions && 'changed' };
    await recordAction(tx, { projectId, userId: editor.userId, action: 'project.update', details });
    return getProject(tx, project.organisation_id, projectId);
  });
}
