import { sql } from 'kysely';
import type { ScanChanges, Severity } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { fixedIn } from './filters.ts';

const MOST_LISTED = 10;

function briefs(db: Db) {
  return db
    .selectFrom('sightings')
    .innerJoin('findings', 'findings.id', 'finding_id')
    .select(['id', 'scan_id', 'by_rule_change as from_rule_change'])
    .select([sql<string>`details->>'title'`.as('title'), sql<Severity>`details->>'severity'`.as('severity')])
    .select([sql<string>`details->>'file'`.as('file'), sql<number>`(details->>'line')::integer`.as('line')])
    .orderBy('severity_order')
    .orderBy('number');
}

/** What a scan found first, found again after a fix, or found a new input to. The most serious first. */
export function appearedIn(db: Db, scanId: string) {
  return briefs(db).where('scan_id', '=', scanId).where('is_new', '=', true);
}

async function countOf(query: ReturnType<typeof briefs>): Promise<number> {
  const counted = query.clearSelect().clearOrderBy().select(sql<number>`count(*)::integer`.as('count'));
  return (await counted.executeTakeFirstOrThrow()).count;
}

async function some(query: ReturnType<typeof briefs>): Promise<ScanChanges['new']> {
  return { count: await countOf(query), first: await query.limit(MOST_LISTED).execute() };
}

export async function getScanChanges(db: Db, scanId: string): Promise<ScanChanges> {
  const earlier = await db
    .selectFrom('scans as scan')
    .innerJoin('scans as other', 'other.project_id', 'scan.project_id')
    .select('other.id')
    .where('scan.id', '=', scanId)
    .whereRef('other.number', '<', 'scan.number')
    .where(sql<boolean>`other.change->>'ref' is not distinct from scan.change->>'ref'`)
    .where(sql<boolean>`(other.coverage->>'files_read')::integer > 0`)
    .limit(1)
    .executeTakeFirst();
  const appeared = appearedIn(db, scanId);
  return {
    is_first: earlier === undefined,
    new: await some(appeared),
    fixed: await some(briefs(db).whereRef('scan_id', '=', 'last_scan_id').where('id', 'in', fixedIn(db, scanId))),
    from_rule_change: await countOf(appeared.where('by_rule_change', '=', true)),
  };
}
