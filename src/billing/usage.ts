import * as z from 'zod';
import type { Download, LedgerEntry, Page, PageQuery } from '../contract/index.ts';
import { exactDollars } from '../contract/money.ts';
import { type Cell, csvHeader, csvRows } from '../platform/csv.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, toPage } from '../platform/paging.ts';

function entriesOf(db: Db, organisationId: string) {
  return db
    .selectFrom('ledger_entries as entry')
    .leftJoin('scans', 'scans.id', 'entry.scan_id')
    .leftJoin('ledger_entries as held', (join) =>
      join
        .onRef('held.scan_id', '=', 'entry.scan_id')
        .on('held.kind', '=', 'reservation')
        .on('entry.kind', '=', 'settlement'),
    )
    .selectAll('entry')
    .select(['scans.id as kept_scan', 'held.amount as held'])
    .where('entry.organisation_id', '=', organisationId)
    .orderBy('entry.id', 'desc');
}

type Row = Awaited<ReturnType<ReturnType<typeof entriesOf>['executeTakeFirstOrThrow']>>;

function scanOf({ scan_id: id, scan_number: number, project_id, project_name, kept_scan }: Row): LedgerEntry['scan'] {
  if (id === null || number === null || project_id === null || project_name === null) return null;
  return { id, number, project_id, project_name, deleted: kept_scan === null };
}

function toEntry(row: Row): LedgerEntry {
  return {
    id: String(row.id),
    created_at: row.created_at.toISOString(),
    kind: row.kind,
    amount: String(row.amount),
    balance: String(row.balance),
    scan: scanOf(row),
    scan_cost: row.held === null ? null : String(-row.held - row.amount),
    payment_id: row.session_id,
  };
}

export async function listUsage(db: Db, organisationId: string, page: PageQuery): Promise<Page<LedgerEntry>> {
  const before = readCursor(page.cursor, z.string().regex(/^\d{1,18}$/));
  let query = entriesOf(db, organisationId).limit(page.limit + 1);
  if (before) query = query.where('entry.id', '<', BigInt(before));
  return toPage(await query.execute(), page.limit, ({ id }) => String(id), toEntry);
}

const dollars = (units: string | null) => units && exactDollars(BigInt(units));

const columns: Record<string, (entry: LedgerEntry) => Cell> = {
  time: (entry) => entry.created_at,
  kind: (entry) => entry.kind,
  amount_usd: (entry) => dollars(entry.amount),
  balance_usd: (entry) => dollars(entry.balance),
  project: (entry) => entry.scan?.project_name,
  scan_number: (entry) => entry.scan?.number,
  scan_id: (entry) => entry.scan?.id,
  scan_cost_usd: (entry) => dollars(entry.scan_cost),
  payment_id: (entry) => entry.payment_id,
};

async function* usageLines(db: Db, organisationId: string): AsyncIterable<string> {
  yield csvHeader(Object.keys(columns));
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await listUsage(db, organisationId, { limit: 1000, cursor });
    yield csvRows(items.map((entry) => Object.values(columns).map((cellOf) => cellOf(entry))));
    cursor = nextCursor;
  } while (cursor);
}

export function exportUsage(db: Db, organisationId: string): Download {
  return { fileName: 'proofline-usage.csv', contentType: 'text/csv', body: usageLines(db, organisationId) };
}
