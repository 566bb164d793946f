import { sql } from 'kysely';
import type { AdminOrganisation, Page, SearchQuery } from '../contract/index.ts';
import { holdsText, pageByTime } from '../platform/database/lists.ts';
import type { Platform } from '../platform/platform.ts';
import { getTierStatus } from './tiers.ts';

/** For the operator, who needn't be a member of any. */
export async function listAllOrganisations(
  { db, settings }: Platform,
  { q, ...page }: SearchQuery,
): Promise<Page<AdminOrganisation>> {
  const query = db
    .selectFrom('organisations')
    .select(['id', 'name', 'balance', 'created_at'])
    .select(({ selectFrom, fn }) =>
      selectFrom('memberships')
        .select(fn.countAll().as('count'))
        .whereRef('organisation_id', '=', 'organisations.id')
        .as('members'),
    )
    .select(
      sql<boolean>`exists (select from memberships where organisation_id = organisations.id and role = 'owner')`.as(
        'has_owner',
      ),
    )
    .where(holdsText(['name', 'id'], q));
  const { items: rows, nextCursor } = await pageByTime(query, { ...page, order: 'desc' }, (row) => row);
  const items: AdminOrganisation[] = [];
  for (const { id, name, balance, members, has_owner, created_at } of rows) {
    const facts = {
      id,
      name,
      balance: String(balance),
      members: Number(members),
      has_owner,
      created_at: created_at.toISOString(),
    };
    items.push({ ...facts, ...(await getTierStatus(db, settings, id)) });
  }
  return { items, nextCursor };
}
