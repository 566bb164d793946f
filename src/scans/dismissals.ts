import { sql } from 'kysely';
import { recordAction } from '../accounts/record-action.ts';
import type { DismissalKind } from '../contract/index.ts';
import type { Finding } from '../core/finding.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import type { Claim } from './claim.ts';

/** Both are null if the clock did it. Someone who comments on GitHub may have no account here. */
export interface Actor {
  actor: string | null;
  user_id: string | null;
}

export interface Dismissal extends Actor {
  kind: DismissalKind | null;
  reason: string | null;
  expires_at: Date | null;
  is_from_branch?: boolean;
}

/** A dismissal, or its end. `expires_at` is then set if it ran out. */
export type Ruling = Dismissal & { state: 'dismissed' | 'reopened' };

type Identity = Pick<Finding, 'fingerprint' | 'sources'>;

/** A project's findings, as they were last seen. */
export function lastSeen(db: Db, projectId: string) {
  return db
    .selectFrom('findings')
    .innerJoin('sightings', (join) =>
      join.onRef('sightings.finding_id', '=', 'findings.id').onRef('sightings.scan_id', '=', 'last_scan_id'),
    )
    .select(['findings.id', sql<string>`details->>'fingerprint'`.as('fingerprint')])
    .select(sql<string[]>`details->'sources'`.as('sources'))
    .where('findings.project_id', '=', projectId);
}

/** Gives the first of `dismissed` that is the same flaw as a finding, and has all of its inputs. */
export function coverBy<Row extends Identity>(dismissed: Row[]): (finding: Identity) => Row | undefined {
  const twins = new Map<string, Row[]>();
  for (const row of dismissed) twins.set(row.fingerprint, [...(twins.get(row.fingerprint) ?? []), row]);
  return ({ fingerprint, sources }) =>
    twins.get(fingerprint)?.find((row) => sources.every((key) => row.sources.includes(key)));
}

/**
 * Gives the dismissal that a flaw arrives with. One made in a pull request follows it into the merge queue and the
 * default branch, and one made on that branch holds in every change. One pull request can't lend another its own.
 */
export async function loadCarriedDismissals(
  tx: Tx,
  { project_id, change }: Claim,
): Promise<(finding: Identity) => Dismissal | undefined> {
  const lenders = [
    ...(change ? [sql`change_ref is null`] : []),
    ...(change?.pull_request ? [] : [sql`change_ref like 'refs/pull/%'`]),
  ];
  const rows = await lastSeen(tx, project_id)
    .innerJoin('finding_events as event', 'event.finding_id', 'findings.id')
    .select(['actor', 'user_id', 'kind', 'reason', 'expires_at'])
    .select(sql<boolean>`(change_ref is null or is_from_branch)`.as('is_from_branch'))
    .where(sql<boolean>`(${sql.join(lenders, sql` or `)})`)
    .where('findings.state', '=', 'dismissed')
    .where('ignore_reason', 'is', null)
    .where('event.state', '=', 'dismissed')
    .where(sql<boolean>`(dismissed_until is null or dismissed_until > now())`)
    .orderBy('event.id', 'desc')
    .execute();
  const coverOf = coverBy(rows);
  return (finding) => {
    const row = coverOf(finding);
    if (!row) return undefined;
    const { actor, user_id, kind, reason, expires_at, is_from_branch } = row;
    return { actor, user_id, kind, reason, expires_at, is_from_branch };
  };
}

export const isAmong = (column: string, ids: string[]) => sql<boolean>`${sql.ref(column)} = any(${ids}::uuid[])`;

/** Names one finding for the audit log, or counts several. */
export async function describeFindings(tx: Tx, ids: string[]): Promise<string> {
  if (ids.length !== 1) return `${ids.length} findings`;
  const findings = tx.selectFrom('findings').select(['listed_title', 'listed_file']);
  const { listed_title, listed_file } = await findings.where(isAmong('id', ids)).executeTakeFirstOrThrow();
  return `${listed_title} in ${listed_file}`;
}

/** The one way to dismiss or reopen findings, from the dashboard or from GitHub. The caller holds the project's lock. */
export async function applyRuling(tx: Tx, projectId: string, ids: string[], ruling: Ruling): Promise<void> {
  if (ids.length === 0) return;
  const { state, actor, user_id, kind, reason, expires_at, is_from_branch = false } = ruling;
  const isDismissal = state === 'dismissed';
  await tx
    .updateTable('findings')
    .set({ state, ignore_reason: null, dismissal_kind: kind, dismissed_until: isDismissal ? expires_at : null })
    .where(isAmong('id', ids))
    .execute();
  // The transaction may have begun before that of a scan whose lock it waited for.
  await sql`insert into finding_events (finding_id, state, actor, user_id, kind, reason, expires_at,
      is_from_branch, created_at)
    select unnest(${ids}::uuid[]), ${state}, ${actor}, ${user_id}::uuid, ${kind}, ${reason}, ${expires_at}::timestamptz,
      ${is_from_branch}::boolean, clock_timestamp()`.execute(tx);
  await recordAction(tx, {
    projectId,
    userId: user_id,
    actor: actor ?? undefined,
    action: isDismissal ? 'finding.dismiss' : expires_at ? 'finding.expire' : 'finding.reopen',
    target: await describeFindings(tx, ids),
    details: { kind: kind ?? undefined, reason: reason ?? undefined, expires_at: expires_at?.toISOString() },
  });
}
