import { sql } from 'kysely';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Claim } from '../claim.ts';
import type { Audited } from '../process/messages.ts';
import { markRuleChanges } from './rule-changes.ts';

/** Copies onto each finding what lists filter and sort by. Call it once a scan's sightings and events are stored. */
export async function indexFindings(db: Db, scanId: string): Promise<void> {
  await sql`update findings set
      listed_rule = details->>'rule',
      listed_title = details->>'title',
      listed_file = left(details->>'file', 500),
      listed_evidence = details->>'evidence',
      search_text = lower(concat_ws(' ', details->>'title', concat(details->>'file', ':', details->>'line'),
        details->'entry'->>'method', details->'entry'->>'path', details->>'scope', details->>'rule',
        concat('cwe-', details->>'cwe'), (select string_agg(name, ' ') from jsonb_array_elements_text(code_owners) name))),
      from_rule_change = case when is_new then by_rule_change else from_rule_change end
    from sightings where scan_id = ${scanId} and finding_id = findings.id and last_scan_id = ${scanId}`.execute(db);
  await sql`update findings set (dismissal_kind, dismissed_until) = (
      select kind, case when state = 'dismissed' then expires_at end from finding_events
      where finding_id = findings.id order by id desc limit 1)
    where id in (select finding_id from finding_events where scan_id = ${scanId} and state <> 'open')`.execute(db);
}

/** Call it whenever a scan has stored findings. The caller holds the project's lock. */
export async function recordTriage(
  tx: Tx,
  claim: Claim,
  { survey, report, commit }: Audited,
  hasEnded: boolean,
): Promise<void> {
  if (survey && hasEnded) {
    const owned = survey.codeOwners.map(([file, owners]) => ({ file, owners }));
    await sql`update findings set code_owners = owned.owners
      from sightings join jsonb_to_recordset(${JSON.stringify(owned)}) as owned (file text, owners jsonb)
        on owned.file = details->>'file'
      where scan_id = ${claim.id} and finding_id = findings.id and last_scan_id = ${claim.id}
        and code_owners <> owned.owners`.execute(tx);
    if (report.coverage.filesRead.length > 0) await markRuleChanges(tx, claim, survey, commit);
  }
  await indexFindings(tx, claim.id);
}
