import { sql } from 'kysely';
import { z } from 'zod';
import { ruleHelp, rules } from '../audit/index.ts';
import type { Finding, FindingDetail, FindingState, Page, PageQuery } from '../contract/index.ts';
import type { StoredProof } from '../platform/database/deployment-tables.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, toPage } from '../platform/paging.ts';
import { notFound } from '../platform/request-error.ts';
import { toFindingProof } from './deployments/proofs.ts';
import { findingBody } from './finding-body.ts';

function sightingsOf(db: Db, projectId: string) {
  return db
    .selectFrom('findings')
    .innerJoin('sightings', 'sightings.finding_id', 'findings.id')
    .select(['id', 'number', 'state', 'severity_order', 'created_at', 'scan_id', 'position', 'is_new', 'details'])
    .select(['in_change', 'replay'])
    .select(sql<StoredProof | null>`proof - 'screenshot'`.as('proof'))
    .where('project_id', '=', projectId);
}

type SightingRow = Awaited<ReturnType<ReturnType<typeof sightingsOf>['execute']>>[number];

function toFinding({
  id,
  state,
  created_at,
  scan_id,
  is_new,
  details,
  in_change,
  replay,
  proof,
}: SightingRow): Finding {
  const { title, severity, cwe, file, line, evidence, fingerprint, rule, message, entry } = details;
  const seen = {
    title,
    body: findingBody(details, proof),
    severity,
    cwe,
    file,
    line,
    evidence,
    fingerprint,
    rule,
    message,
    entry,
  };
  return {
    id,
    ...seen,
    state,
    created_at: created_at.toISOString(),
    scan_id,
    is_new,
    replay,
    new_inputs: in_change?.new_sources ?? null,
  };
}

export async function listScanFindings(
  db: Db,
  projectId: string,
  scanId: string,
  page: PageQuery,
): Promise<Page<Finding>> {
  const rows = await sightingsOf(db, projectId)
    .where('scan_id', '=', scanId)
    .where('position', '>', readCursor(page.cursor, z.int32()) ?? -1)
    .orderBy('position')
    .limit(page.limit + 1)
    .execute();
  return toPage(rows, page.limit, (row) => row.position, toFinding);
}

export async function listProjectFindings(
  db: Db,
  projectId: string,
  page: PageQuery & { state?: FindingState },
): Promise<Page<Finding>> {
  const after = readCursor(page.cursor, z.tuple([z.int().min(0).max(100), z.int32()]));
  let query = sightingsOf(db, projectId)
    .whereRef('scan_id', '=', 'last_scan_id')
    .where('change_ref', 'is', null)
    .orderBy('severity_order')
    .orderBy('number');
  if (page.state) query = query.where('state', '=', page.state);
  if (after) query = query.where(sql<boolean>`(severity_order, number) > (${after[0]}, ${after[1]})`);
  const rows = await query.limit(page.limit + 1).execute();
  return toPage(rows, page.limit, (row) => [row.severity_order, row.number], toFinding);
}

export async function getFinding(db: Db, projectId: string, scanId: string, findingId: string): Promise<FindingDetail> {
  const row = await sightingsOf(db, projectId)
    .select(sql<string | null>`proof->>'screenshot'`.as('screenshot'))
    .where('scan_id', '=', scanId)
    .where('id', '=', findingId)
    .executeTakeFirstOrThrow(() => notFound('Finding'));
  const { rule, scope, steps, fix, proof_attempt = null } = row.details;
  // A stored finding may outlive its rule.
  const help = rules.some(({ id }) => id === rule) ? ruleHelp(rule) : null;
  const proof = row.proof && toFindingProof(row.proof, row.screenshot);
  return { ...toFinding(row), scope, steps, fix, help, proof, proof_attempt };
}
