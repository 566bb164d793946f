import { sql } from 'kysely';
import type { Member, Page, PageQuery, Role } from '../contract/index.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import { readCursor, timeAndIdKey, toPage } from '../platform/paging.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { projectsClosedTo } from './access.ts';
import { type Acting, changeOrganisation, lockOrganisationAs, lockProjectsOf } from './change-organisation.ts';
import { recordAction } from './record-action.ts';

function membersOf(db: Db, organisationId: string) {
  return db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['id', 'name', 'role', 'from_github', 'memberships.created_at'])
    .where('organisation_id', '=', organisationId);
}

type Row = Awaited<ReturnType<ReturnType<typeof membersOf>['executeTakeFirstOrThrow']>>;

function toMember({ id, name, role, from_github, created_at }: Row): Member {
  return { user: { id, name }, role, from_github, created_at: created_at.toISOString() };
}

export async function listMembers(db: Db, organisationId: string, page: PageQuery): Promise<Page<Member>> {
  const after = readCursor(page.cursor, timeAndIdKey);
  const key = sql`memberships.created_at, id`;
  let query = membersOf(db, organisationId).orderBy(key);
  if (after) query = query.where(sql<boolean>`(${key}) > (${after[0]}, ${after[1]})`);
  return toPage(await query.limit(page.limit + 1).execute(), page.limit, (row) => [row.created_at, row.id], toMember);
}

/** A member who may be given a lesser role, or none. */
async function getDemotable(tx: Tx, organisationId: string, userId: string): Promise<Row> {
  const members = membersOf(tx, organisationId);
  const member = await members.where('id', '=', userId).executeTakeFirstOrThrow(() => notFound('Member'));
  if (member.from_github) {
    throw new RequestError(409, `${member.name} is an owner for as long as they administer the GitHub account.`);
  }
  const otherOwner = await members.where('role', '=', 'owner').where('id', '!=', userId).executeTakeFirst();
  if (member.role === 'owner' && !otherOwner) {
    throw new RequestError(409, 'An organisation needs an owner. Make someone else an owner first.');
  }
  return member;
}

export function setRole(db: Db, by: Acting, userId: string, role: Role): Promise<Member> {
  const { organisationId } = by;
  return changeOrganisation(db, by, 'owner', async (tx) => {
    const unchanged = await membersOf(tx, organisationId)
      .where('id', '=', userId)
      .where('role', '=', role)
      .executeTakeFirst();
    if (unchanged) return toMember(unchanged);

    const member = await getDemotable(tx, organisationId, userId);
    await tx
      .updateTable('memberships')
      .set({ role })
      .where('organisation_id', '=', organisationId)
      .where('user_id', '=', userId)
      .execute();
    // A former owner could otherwise come back through a link of their own.
    await tx
      .deleteFrom('invitations')
      .where('organisation_id', '=', organisationId)
      .where('invited_by', '=', userId)
      .execute();
    const details = { from: member.role, to: role };
    await recordAction(tx, { ...by, action: 'member.change_role', targetUserId: userId, details });
    return toMember({ ...member, role });
  });
}

/** Findings in the projects that GitHub still opens to them stay theirs. */
async function unassignFindings(tx: Tx, by: Acting, userId: string): Promise<void> {
  const closed = projectsClosedTo(tx, { userId, organisationId: by.organisationId });
  await sql`with freed as (
      update findings set assignee_id = null where assignee_id = ${userId} and project_id in ${closed} returning id)
    insert into finding_assignments (finding_id, user_id, is_removal)
    select id, ${by.userId}::uuid, true from freed`.execute(tx);
}

/** Anyone may remove themselves. */
export function removeMember(db: Db, by: Acting, userId: string): Promise<void> {
  const isLeaving = userId === by.userId;
  return db.transaction().execute(async (tx) => {
    await lockProjectsOf(tx, by.organisationId);
    await lockOrganisationAs(tx, by, isLeaving ? 'viewer' : 'owner');
    await getDemotable(tx, by.organisationId, userId);
    await tx
      .deleteFrom('memberships')
      .where('organisation_id', '=', by.organisationId)
      .where('user_id', '=', userId)
      .execute();
    await unassignFindings(tx, by, userId);
    await recordAction(
      tx,
      isLeaving ? { ...by, action: 'member.leave' } : { ...by, action: 'member.remove', targetUserId: userId },
    );
  });
}
