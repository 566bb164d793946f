import { sql } from 'kysely';
import type { Tx } from '../platform/database/tables.ts';

/** The findings that a scan has already stored, and whether each was new. */
export async function loadEarlySightings(tx: Tx, scanId: string): Promise<Map<string, boolean>> {
  const rows = await tx
    .selectFrom('sightings')
    .select(['finding_id', 'is_new'])
    .where('scan_id', '=', scanId)
    .execute();
  return new Map(rows.map(({ finding_id, is_new }) => [finding_id, is_new]));
}

/**
 * Takes back findings that a scan showed and its report lacks, as when a second try fetched newer code. Gives those that
 * no other scan saw, which are deleted.
 */
export async function withdrawSightings(tx: Tx, scanId: string, findingIds: string[]): Promise<Set<string>> {
  if (findingIds.length === 0) return new Set();
  const isWithdrawn = sql<boolean>`findings.id in (
    select value::uuid from jsonb_array_elements_text(${JSON.stringify(findingIds)}::text::jsonb))`;
  const lastOther = sql<string>`(
    select scan_id from sightings join scans on scans.id = scan_id
    where finding_id = findings.id and scan_id <> ${scanId} order by scans.number desc limit 1)`;
  const deleted = await tx
    .deleteFrom('findings')
    .where(isWithdrawn)
    .where(lastOther, 'is', null)
    .returning('id')
    .execute();
  await tx
    .updateTable('findings')
    .set({ last_scan_id: lastOther })
    .where(isWithdrawn)
    .where('last_scan_id', '=', scanId)
    .execute();
  return new Set(deleted.map(({ id }) => id));
}
