import { sql } from 'kysely';
import {
  type ApiToken,
  type Caller,
  type NewApiToken,
  type Page,
  type PageQuery,
  type Role,
  tokenScopes,
} from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, timeAndIdKey, toPage } from '../platform/paging.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { type Acting, changeOrganisation } from './change-organisation.ts';
import { recordAction } from './record-action.ts';
import { hashToken, newToken } from './tokens.ts';

export const API_TOKEN_PREFIX = 'plt_';
const MOST_OF_A_MEMBER = 50;

/** An owner sees everyone's. */
function tokensSeenBy(db: Db, { userId, organisationId }: Acting, role: Role) {
  return db
    .selectFrom('api_tokens')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('api_tokens')
    .select('users.name as user_name')
    .where('organisation_id', '=', organisationId)
    .$if(role !== 'owner', (query) => query.where('user_id', '=', userId));
}

type Row = Awaited<ReturnType<ReturnType<typeof tokensSeenBy>['executeTakeFirstOrThrow']>>;

function toApiToken({ id, name, scopes, user_id, user_name, created_at, expires_at, last_used_at }: Row): ApiToken {
  return {
    id,
    name,
    scopes,
    user: { id: user_id, name: user_name },
    created_at: created_at.toISOString(),
    expires_at: expires_at?.toISOString() ?? null,
    last_used_at: last_used_at?.toISOString() ?? null,
  };
}

export async function listApiTokens(db: Db, by: Acting, role: Role, page: PageQuery): Promise<Page<ApiToken>> {
  const after = readCursor(page.cursor, timeAndIdKey);
  const key = sql`api_tokens.created_at, api_tokens.id`;
  let query = tokensSeenBy(db, by, role).orderBy(key);
  if (after) query = query.where(sql<boolean>`(${key}) > (${after[0]}, ${after[1]})`);
  return toPage(await query.limit(page.limit + 1).execute(), page.limit, (row) => [row.created_at, row.id], toApiToken);
}

export function createApiToken(db: Db, by: Acting, wanted: NewApiToken): Promise<ApiToken & { token: string }> {
  const { name, expires_in_days: days } = wanted;
  const scopes = tokenScopes.filter((scope) => scope === 'read' || wanted.scopes.includes(scope));
  const token = newToken(API_TOKEN_PREFIX);
  return changeOrganisation(db, by, scopes.length > 1 ? 'member' : 'viewer', async (tx) => {
    const own = tokensSeenBy(tx, by, 'member');
    if ((await own.execute()).length >= MOST_OF_A_MEMBER) {
      throw new RequestError(413, `You can have at most ${MOST_OF_A_MEMBER} API tokens in an organisation.`);
    }
    const hash = hashToken(token);
    const expires_at = days ? sql<Date>`now() + make_interval(days => ${days})` : null;
    const maker = { organisation_id: by.organisationId, user_id: by.userId };
    await tx
      .insertInto('api_tokens')
      .values({ ...maker, hash, name, scopes: JSON.stringify(scopes), expires_at })
      .execute();
    await recordAction(tx, { ...by, action: 'token.create', target: name, details: { scopes: scopes.join(', ') } });
    return { ...toApiToken(await own.where('hash', '=', hash).executeTakeFirstOrThrow()), token };
  });
}

export function revokeApiToken(db: Db, by: Acting, role: Role, id: string): Promise<void> {
  return changeOrganisation(db, by, role, async (tx) => {
    const { name } = await tokensSeenBy(tx, by, role)
      .where('api_tokens.id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('Token'));
    await tx.deleteFrom('api_tokens').where('id', '=', id).execute();
    await recordAction(tx, { ...by, action: 'token.revoke', target: name });
  });
}

/** Notes the use, to within a minute. */
export async function callerOfApiToken(db: Db, hash: string): Promise<Caller | undefined> {
  const row = await db
    .selectFrom('api_tokens')
    .selectAll()
    .select(sql<boolean | null>`last_used_at > now() - interval '1 minute'`.as('is_noted'))
    .where('hash', '=', hash)
    .where(sql<boolean>`coalesce(expires_at, 'infinity') > now()`)
    .executeTakeFirst();
  if (!row) return undefined;
  if (!row.is_noted) {
    await db.updateTable('api_tokens').set({ last_used_at: sql`now()` }).where('id', '=', row.id).execute();
  }
  return { userId: row.user_id, apiToken: { name: row.name, organisationId: row.organisation_id, scopes: row.scopes } };
}
