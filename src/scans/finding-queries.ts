import { sql } from 'kysely';
import { z } from 'zod';
import { ruleHelp, rules } from '../audit/index.ts';
import type { Finding, FindingDetail, Page, PageQuery } from '../contract/index.ts';
import type { StoredProof } from '../platform/database/deployment-tables.ts';
import type { Db } from '../platform/database/tables.ts';
import { readCursor, toPage } from '../platform/paging.ts';
import { notFound } from '../platform/request-error.ts';
import { toFindingProof } from './deployments/proofs.ts';
import { findingBody } from './finding-body.ts';

interface LastEvent {
  actor: string | null;
  reason: string | null;
  created_at: string;
}

/** Each finding, once for each scan that saw it. */
export function sightedFindings(db: Db) {
  const assignee = sql<Finding['assignee']>`(
    select jsonb_build_object('id', id, 'name', name) from users where id = assignee_id)`;
  const dismissedBy = sql<LastEvent | null>`(
    select jsonb_build_object('actor', actor, 'reason', reason, 'created_at', created_at) from finding_events
    where findings.state = 'dismissed' and finding_id = findings.id order by id desc limit 1)`;
  return db
    .selectFrom('findings')
    .innerJoin('sightings', 'sightings.finding_id', 'findings.id')
    .select(['id', 'project_id', 'state', 'created_at', 'scan_id', 'position', 'is_new', 'details'])
    .select(['in_change', 'replay', 'code_owners', 'from_rule_change'])
    .select(['ignore_reason', 'dismissal_kind', 'dismissed_until', dismissedBy.as('dismissed_by')])
    .select([
      assignee.as('assignee'),
      sql<string>`(select name from projects where id = project_id)`.as('project_name'),
    ])
    .select(sql<StoredProof | null>`proof - 'screenshot'`.as('proof'));
}

function sightingsOf(db: Db, projectId: string) {
  return sightedFindings(db).where('project_id', '=', projectId);
}

export type SightingRow = Awaited<ReturnType<ReturnType<typeof sightedFindings>['execute']>>[number];

export function toDismissal(row: SightingRow): Finding['dismissal'] {
  const { dismissed_by: event, ignore_reason, dismissal_kind, dismissed_until } = row;
  if (!event) return null;
  return {
    kind: dismissal_kind,
    in_code: ignore_reason !== null,
    actor: event.actor,
    reason: ignore_reason ?? event.reason,
    created_at: new Date(event.created_at).toISOString(),
    expires_at: dismissed_until?.toISOString() ?? null,
  };
}

export function toListedFinding(row: SightingRow): Omit<Finding, 'body'> {
  const { id, state, scan_id, is_new, replay, assignee, code_owners, from_rule_change } = row;
  const { title, severity, cwe, file, line, evidence, fingerprint, rule, message, entry } = row.details;
  return {
    ...{ id, title, severity, cwe, file, line, evidence, fingerprint, rule, message, entry },
    ...{ state, scan_id, is_new, replay, assignee, code_owners, from_rule_change },
    created_at: row.created_at.toISOString(),
    new_inputs: row.in_change?.new_sources ?? null,
    project: { id: row.project_id, name: row.project_name },
    dismissal: toDismissal(row),
  };
}

export function toFinding(row: SightingRow): Finding {
  return { ...toListedFinding(row), body: findingBody(row.details, row.proof) };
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

export async function getFinding(db: Db, projectId: string, scanId: string, findingId: string): Promise<FindingDetail> {
  const row = await sightingsOf(db, projectId)
    .select(sql<string | null>`proof->>'screenshot'`.as('screenshot'))
    .where('scan_id', '=', scanId)
    .where('id', '=', findingId)
    .executeTakeFirstOrThrow(() => notFound('Finding'));
  const { rule, scope, steps, fix, proof_attempt = null, patch = null, review, notes = [] } = row.details;
  // A stored finding may outlive its rule.
  const help = rules.some(({ id }) => id === rule) ? ruleHelp(rule) : null;
  const proof = row.proof && toFindingProof(row.proof, row.screenshot);
  return {
    ...toFinding(row),
    scope,
    steps,
    fix,
    help,
    proof,
    patch,
    proof_attempt,
    review: review?.verdict ?? null,
    notes,
  };
}
