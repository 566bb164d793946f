import { sql } from 'kysely';
import type { FindingProof, ScanProof } from '../../contract/index.ts';
import type { Proof, ProofReport, StoredProof as ProofToReplay } from '../../core/proof.ts';
import type { Report } from '../../core/report.ts';
import type { StoredProof, StoredProofReport, StoredReplay } from '../../platform/database/deployment-tables.ts';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Claim } from '../claim.ts';

const MOST_REPLAYS = 200;

/** The newest sighting of each finding that has a proof. */
function lastProved(db: Db) {
  return db
    .selectFrom('sightings')
    .innerJoin('scans', 'scans.id', 'scan_id')
    .distinctOn('finding_id')
    .where('sightings.proof', 'is not', null)
    .orderBy('finding_id')
    .orderBy('scans.number', 'desc');
}

/** A change also replays its project's proofs, so that a fix is verified before it is merged. */
export async function loadProofs(db: Db, { project_id, change }: Claim): Promise<ProofToReplay[]> {
  const unsettled = db
    .selectFrom('findings')
    .select('id')
    .where('project_id', '=', project_id)
    .where(sql<boolean>`(change_ref is null or change_ref = ${change?.ref ?? null})`)
    .where('state', '<>', 'dismissed')
    .where(sql<boolean>`(state <> 'fixed' or replay->>'outcome' is distinct from 'fix_verified')`);
  return lastProved(db)
    .select(['finding_id as id', sql<Proof>`sightings.proof - 'screenshot'`.as('proof')])
    .where('finding_id', 'in', unsettled)
    .limit(MOST_REPLAYS)
    .execute();
}

/** Call it before the scan's own sightings are stored. */
export async function toStoredProofReport(tx: Tx, report: ProofReport): Promise<StoredProofReport> {
  const replays: StoredProofReport['replays'] = [];
  for (const { id, place, outcome, reason } of report.replays) {
    const proved = await lastProved(tx)
      .select(['scan_id as proved_in', sql<string>`details->>'title'`.as('title')])
      .where('finding_id', '=', id)
      .executeTakeFirst();
    if (proved) replays.push({ finding_id: id, ...proved, place, outcome, reason });
  }
  return {
    pages_crawled: report.pagesCrawled,
    requests_sent: report.requestsSent,
    inputs_tried: report.inputsTried,
    inputs_left: report.inputsLeft,
    replays,
  };
}

/** Call it once the scan's sightings are stored. A change's scan says nothing of its project's own findings. */
export async function saveReplays(tx: Tx, claim: Claim, { proof }: Report): Promise<void> {
  const replays = proof?.replays ?? [];
  for (const { id, outcome, reason } of replays) {
    await tx
      .updateTable('findings')
      .set({ replay: JSON.stringify({ scan_id: claim.id, outcome, reason } satisfies StoredReplay) })
      .where('id', '=', id)
      .where('change_ref', claim.change ? '=' : 'is', claim.change?.ref ?? null)
      .execute();
  }
  // A flaw that is back, or that another request confirms, is no longer verified as fixed.
  const isBack = tx
    .selectFrom('sightings')
    .select('finding_id')
    .where('scan_id', '=', claim.id)
    .where(sql<boolean>`(is_new or proof is not null)`);
  await tx
    .updateTable('findings')
    .set({ replay: null })
    .where('id', 'in', isBack)
    .where(sql<boolean>`replay->>'outcome' = 'fix_verified'`)
    .execute();
}

export async function getScanProof(db: Db, scanId: string): Promise<ScanProof | null> {
  const report = await db.selectFrom('scan_reports').select('proof').where('scan_id', '=', scanId).executeTakeFirst();
  return report?.proof ?? null;
}

export function toFindingProof(proof: StoredProof, screenshot: string | null): FindingProof {
  const { summary, probe, control, contrast = null, curl, target } = proof;
  return { summary, probe, control, contrast, curl, login: target.login ?? null, screenshot };
}
