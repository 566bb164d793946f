import { sql } from 'kysely';
import { projectsOpenTo } from '../../accounts/access.ts';
import { recordAction } from '../../accounts/record-action.ts';
import type { Assignee } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { RequestError } from '../../platform/request-error.ts';
import { describeFindings, isAmong } from '../dismissals.ts';
import { lockFindings, type Request } from './rulings.ts';

async function canOpen(db: Db, userId: string, projectId: string): Promise<boolean> {
  return (await projectsOpenTo(db, userId).where('projects.id', '=', projectId).executeTakeFirst()) !== undefined;
}

/** An address is given back only if the project's own CODEOWNERS holds it. */
export async function listAssignees(db: Db, projectId: string): Promise<Assignee[]> {
  const candidates = await db
    .selectFrom('users')
    .leftJoin('github_identities', 'user_id', 'users.id')
    .select(['id', 'name', 'email', 'login'])
    .where(sql<boolean>`id in (
      select user_id from memberships join projects using (organisation_id) where projects.id = ${projectId}
      union all
      select user_id from github_access join projects on github_repository_id = repository_id
      where projects.id = ${projectId})`)
    .orderBy('name')
    .execute();
  const owners = await db
    .selectFrom('findings')
    .select(sql<string>`jsonb_array_elements_text(code_owners)`.as('name'))
    .distinct()
    .where('project_id', '=', projectId)
    .execute();

  const assignees: Assignee[] = [];
  for (const { email, ...person } of candidates) {
    if (!(await canOpen(db, person.id, projectId))) continue;
    const own = [email, person.login && `@${person.login}`].map((name) => name?.toLowerCase());
    const owner_names = owners.map(({ name }) => name).filter((name) => own.includes(name.toLowerCase()));
    assignees.push({ ...person, owner_names });
  }
  return assignees;
}

export function assignFindings(db: Db, request: Request, assigneeId: string | null) {
  const { projectId, userId } = request;
  return db.transaction().execute(async (tx) => {
    const findings = await lockFindings(tx, request);
    if (assigneeId && !(await canOpen(tx, assigneeId, projectId))) {
      throw new RequestError(400, 'assignee: must be someone who can open this project.');
    }
    const ids = findings.filter(({ assignee_id }) => assignee_id !== assigneeId).map(({ id }) => id);
    if (ids.length === 0) return { changed: 0 };

    await tx.updateTable('findings').set({ assignee_id: assigneeId }).where(isAmong('id', ids)).execute();
    const assignment = { user_id: userId, assignee_id: assigneeId, is_removal: assigneeId === null };
    await tx
      .insertInto('finding_assignments')
      .values(ids.map((finding_id) => ({ finding_id, ...assignment })))
      .execute();
    await recordAction(tx, {
      projectId,
      userId,
      action: assigneeId ? 'finding.assign' : 'finding.unassign',
      targetUserId: assigneeId ?? undefined,
      details: { findings: await describeFindings(tx, ids) },
    });
    return { changed: ids.length };
  });
}
