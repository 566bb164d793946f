import { sql } from 'kysely';
import { z } from 'zod';
import type { Organisation, OrganisationEntry, Page, PageQuery, Role } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, timeAndIdKey, toPage } from '../platform/paging.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { projectsOpenTo } from './access.ts';
import { type Acting, changeOrganisation } from './change-organisation.ts';
import { recordAction } from './record-action.ts';

const MOST_OWNED = 20;

/** Someone whom only GitHub lets into a project is a viewer of its organisation, and sees none of its money. */
function organisationsOf(db: Db, userId: string) {
  const memberOf = db.selectFrom('memberships').select('organisation_id').where('user_id', '=', userId);
  const guestOf = projectsOpenTo(db, userId).clearSelect().select('projects.organisation_id');
  return db
    .selectFrom('organisations')
    .leftJoin('memberships', (join) => join.onRef('organisation_id', '=', 'id').on('user_id', '=', userId))
    .select(['id', 'name', 'balance', 'role', 'organisations.created_at'])
    .where('id', 'in', memberOf.unionAll(guestOf));
}

function toEntry({ id, name, balance, role }: { id: string; name: string; balance: bigint; role: Role | null }) {
  const permissions: Organisation['permissions'] = role ? { role } : { role: 'viewer', guest: true };
  return { organisation: { id, name, balance: role ? String(balance) : '0' }, permissions };
}

/** Not found unless the user is a member, or may open one of its projects. */
export async function getOrganisation(db: Db, userId: string, organisationId: string): Promise<Organisation> {
  const query = organisationsOf(db, userId).where('id', '=', organisationId);
  const { organisation, permissions } = toEntry(await query.executeTakeFirstOrThrow(() => notFound('Organisation')));
  return { ...organisation, permissions };
}

/** Clients open the first, so the user's own come before those that they only view. */
export async function listOrganisations(db: Db, userId: string, page: PageQuery): Promise<Page<OrganisationEntry>> {
  const after = readCursor(page.cursor, z.tuple([z.boolean(), timeAndIdKey]));
  const key = sql`role is null, organisations.created_at, id`;
  let query = organisationsOf(db, userId).orderBy(key);
  if (after) query = query.where(sql<boolean>`(${key}) > (${after[0]}, ${after[1][0]}, ${after[1][1]})`);
  const rows = await query.limit(page.limit + 1).execute();
  return toPage(rows, page.limit, (row) => [row.role === null, [row.created_at, row.id]], toEntry);
}

/** It starts with no credit and no members. */
export async function createOrganisation(db: Db, name: string): Promise<string> {
  return (await db.insertInto('organisations').values({ name }).returning('id').executeTakeFirstOrThrow()).id;
}

export function foundOrganisation(db: Db, userId: string, name: string): Promise<Organisation> {
  return db.transaction().execute(async (tx) => {
    await tx.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate().execute();
    const owned = tx.selectFrom('memberships').select('role').where('user_id', '=', userId).where('role', '=', 'owner');
    if ((await owned.execute()).length >= MOST_OWNED) {
      throw new RequestError(413, `You can't create another organisation while you own ${MOST_OWNED}.`);
    }
    const organisationId = await createOrganisation(tx, name);
    await tx
      .insertInto('memberships')
      .values({ user_id: userId, organisation_id: organisationId, role: 'owner' })
      .execute();
    await recordAction(tx, { userId, organisationId, action: 'organisation.create', target: name });
    return getOrganisation(tx, userId, organisationId);
  });
}

export function renameOrganisation(db: Db, by: Acting, name: string): Promise<Organisation> {
  return changeOrganisation(db, by, 'owner', async (tx) => {
    const before = await getOrganisation(tx, by.userId, by.organisationId);
    await tx.updateTable('organisations').set({ name }).where('id', '=', by.organisationId).execute();
    await recordAction(tx, { ...by, action: 'organisation.rename', details: { from: before.name, to: name } });
    return { ...before, name };
  });
}
