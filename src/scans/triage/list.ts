import { sql } from 'kysely';
import { z } from 'zod';
import type { Finding, FindingSort, Page, PageQuery, SortedFindings } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { readCursor, toPage } from '../../platform/paging.ts';
import { isAmong } from '../dismissals.ts';
import { type SightingRow, sightedFindings, toFinding } from '../finding-queries.ts';
import { filtered, type Scope } from './filters.ts';

const ROWS_PER_QUERY = 500;

/** Each has an index. The project comes last, since numbers repeat across an organisation. */
const sorts: Record<FindingSort, { column: string; direction: 'asc' | 'desc' }> = {
  severity: { column: 'severity_order', direction: 'asc' },
  newest: { column: 'created_at', direction: 'desc' },
  oldest: { column: 'created_at', direction: 'asc' },
  file: { column: 'listed_file', direction: 'asc' },
};

/** A cursor is a finding's id, since a file's name could be too long for one. */
async function idsInOrder(db: Db, scope: Scope, wanted: SortedFindings, limit?: number, afterId?: string) {
  const { column, direction } = sorts[wanted.sort];
  const columns = [column, 'number', 'project_id'].map((name) => sql.ref(name));
  let query = filtered(db, scope, wanted).select('id');
  for (const each of columns) query = query.orderBy(each, direction);
  if (afterId) {
    const key = sql.join(columns);
    const isVisible = isAmong(
      'project_id',
      scope.projects.map(({ id }) => id),
    );
    const last = sql`select ${key} from findings where id = ${afterId} and ${isVisible}`;
    query = query.where(sql<boolean>`(${key}) ${direction === 'asc' ? sql`>` : sql`<`} (${last})`);
  }
  return (await (limit ? query.limit(limit) : query).execute()).map(({ id }) => id);
}

async function loadRows(db: Db, { scanId }: Scope, ids: string[]): Promise<SightingRow[]> {
  const rows = await sightedFindings(db)
    .where(isAmong('findings.id', ids))
    .where('scan_id', '=', scanId ?? sql.ref<string>('last_scan_id'))
    .execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function listFindings(db: Db, scope: Scope, wanted: SortedFindings & PageQuery): Promise<Page<Finding>> {
  const ids = await idsInOrder(db, scope, wanted, wanted.limit + 1, readCursor(wanted.cursor, z.uuid()));
  return toPage(await loadRows(db, scope, ids), wanted.limit, ({ id }) => id, toFinding);
}

/** The findings that pass the filters when it starts, a few at a time. */
export async function* readFindings(db: Db, scope: Scope, wanted: SortedFindings, limit?: number) {
  const ids = await idsInOrder(db, scope, wanted, limit);
  for (let start = 0; start < ids.length; start += ROWS_PER_QUERY) {
    yield await loadRows(db, scope, ids.slice(start, start + ROWS_PER_QUERY));
  }
}
