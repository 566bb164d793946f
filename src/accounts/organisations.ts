import { sql } from 'kysely';
import type { Organisation, OrganisationEntry, Page, PageQuery } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, timeAndIdKey, toPage } from '../platform/paging.ts';
import { notFound } from '../platform/request-error.ts';

function organisationsOf(db: Db, userId: string) {
  return db
    .selectFrom('organisations')
    .innerJoin('memberships', 'memberships.organisation_id', 'organisations.id')
    .select(['id', 'name', 'balance', 'role', 'organisations.created_at'])
    .where('user_id', '=', userId);
}

/** Not found unless the user is a member. */
export async function getOrganisation(db: Db, userId: string, organisationId: string): Promise<Organisation> {
  const { id, name, balance, role } = await organisationsOf(db, userId)
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow(() => notFound('Organisation'));
  return { id, name, balance: String(balance), permissions: { role } };
}

export async function listOrganisations(db: Db, userId: string, page: PageQuery): Promise<Page<OrganisationEntry>> {
  const after = readCursor(page.cursor, timeAndIdKey);
  let query = organisationsOf(db, userId).orderBy('organisations.created_at').orderBy('id');
  if (after) query = query.where(sql<boolean>`(organisations.created_at, id) > (${after[0]}, ${after[1]})`);
  return toPage(
    await query.limit(page.limit + 1).execute(),
    page.limit,
    (row) => [row.created_at, row.id],
    ({ id, name, balance, role }) => ({ organisation: { id, name, balance: String(balance) }, permissions: { role } }),
  );
}

/** It starts with no credit and no members. */
export async function createOrganisation(db: Db, name: string): Promise<string> {
  return (await db.insertInto('organisations').values({ name }).returning('id').executeTakeFirstOrThrow()).id;
}
