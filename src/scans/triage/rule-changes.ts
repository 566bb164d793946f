import { sql } from 'kysely';
import type { Tx } from '../../platform/database/tables.ts';
import type { Claim } from '../claim.ts';
import type { Survey } from './survey.ts';

/** Tells whether a finding's code is as the scan before saw it. `files` is undefined if any file may be on its path. */
type IsUnchanged = (files?: string[]) => boolean;

/** A scan from before trees were surveyed was made by another build, and only its commit says what it read. */
async function compareByCommit(tx: Tx, claim: Claim, commit?: string): Promise<IsUnchanged | undefined> {
  const before = await tx
    .selectFrom('scans')
    .select('git_commit')
    .where('project_id', '=', claim.project_id)
    .where('change', 'is', null)
    .where('number', '<', claim.number)
    .where('status', '=', 'completed')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return commit && before?.git_commit === commit ? () => true : undefined;
}

/** Undefined unless the engine differs from that of the scan before, under the same config. */
async function compare(tx: Tx, claim: Claim, survey: Survey, commit?: string): Promise<IsUnchanged | undefined> {
  const surveys = tx.selectFrom('project_surveys').selectAll();
  const before = await surveys.where('project_id', '=', claim.project_id).executeTakeFirst();
  if (!before) return compareByCommit(tx, claim, commit);
  if (before.scan_number > claim.number) return undefined;
  if (before.engine_version === survey.engineVersion || before.config_hash !== survey.configHash) return undefined;

  const [then, now] = [new Map(before.file_hashes), new Map(survey.fileHashes)];
  const isSame = (file: string) => now.has(file) && then.get(file) === now.get(file);
  const isAllSame = [...now.keys()].every(isSame);
  return (files) => files?.every(isSame) ?? isAllSame;
}

async function findUnchanged(tx: Tx, claim: Claim, isUnchanged: IsUnchanged): Promise<string[]> {
  const wasKnown = sql<boolean>`exists (
    select from sightings other where other.finding_id = sightings.finding_id and other.scan_id <> sightings.scan_id)`;
  const appeared = await tx
    .selectFrom('sightings')
    .select(['finding_id', wasKnown.as('was_known'), sql<string>`details->>'file'`.as('file')])
    .select(sql<string[]>`jsonb_path_query_array(details, '$.steps[*].file')`.as('step_files'))
    .where('scan_id', '=', claim.id)
    .where('is_new', '=', true)
    // What an agent or the running app turns up varies from scan to scan, whatever the rules are.
    .where(
      sql<boolean>`details->>'evidence' <> 'reviewed' and details->'untraced' is null and details->'review' is null`,
    )
    .execute();
  // Only one path is stored, and a known call's new input may lie on another.
  return appeared
    .filter(({ was_known, file, step_files }) => isUnchanged(was_known ? undefined : [file, ...step_files]))
    .map(({ finding_id }) => finding_id);
}

function saveSurvey(tx: Tx, { project_id, number }: Claim, survey: Survey) {
  const values = {
    scan_number: number,
    engine_version: survey.engineVersion,
    config_hash: survey.configHash,
    file_hashes: JSON.stringify(survey.fileHashes),
  };
  return tx
    .insertInto('project_surveys')
    .values({ project_id, ...values })
    .onConflict((on) => on.column('project_id').doUpdateSet(values).where('project_surveys.scan_number', '<', number))
    .execute();
}

/** Marks the scan's new findings that appeared only because Proofline changed. */
export async function markRuleChanges(tx: Tx, claim: Claim, survey: Survey, commit?: string): Promise<void> {
  const isUnchanged = await compare(tx, claim, survey, commit);
  if (isUnchanged) {
    await tx
      .updateTable('sightings')
      .set({ by_rule_change: true })
      .where('scan_id', '=', claim.id)
      .where(sql<boolean>`finding_id = any(${await findUnchanged(tx, claim, isUnchanged)}::uuid[])`)
      .execute();
  }
  await saveSurvey(tx, claim, survey);
}
