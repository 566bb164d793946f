import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { readCursor, timeAndIdKey, toPage } from '../paging.ts';

/** One page of a query whose table has `created_at` and `id`. */
export async function pageByTime<
  Schema,
  Table extends keyof Schema & string,
  Row extends { id: string; created_at: Date },
  Item,
>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { limit, cursor, order }: { limit: number; cursor?: string; order: 'asc' | 'desc' },
  toItem: (row: Row) => Item,
): Promise<{ items: Item[]; nextCursor?: string }> {
  const after = readCursor(cursor, timeAndIdKey);
  const beyond = sql.raw(order === 'asc' ? '>' : '<');
  const rest = after ? query.where(sql<SqlBool>`(created_at, id) ${beyond} (${after[0]}, ${after[1]})`) : query;
  const rows = await rest
    .orderBy(sql`created_at`, order)
    .orderBy(sql`id`, order)
    .limit(limit + 1)
    .execute();
  return toPage(rows, limit, (row) => [row.created_at, row.id], toItem);
}

/** Whether the columns hold some text, in any case. No character of it is a wildcard. */
export function holdsText(columns: string[], text = ''): Expression<SqlBool> {
  return sql`strpos(lower(concat_ws(' ', ${sql.join(columns.map((name) => sql.ref(name)))})), lower(${text})) > 0`;
}
