import type { FindingEvent } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/request-error.ts';

const MOST_EVENTS = 500;
const blank = { scan: null, kind: null, reason: null, expires_at: null, assignee: null };

async function stateEvents(db: Db, findingId: string): Promise<FindingEvent[]> {
  const rows = await db
    .selectFrom('finding_events as event')
    .leftJoin('scans', 'scans.id', 'scan_id')
    .select(['state', 'actor', 'event.kind', 'reason', 'expires_at', 'event.created_at', 'scan_id', 'number'])
    .where('finding_id', '=', findingId)
    .orderBy('event.id', 'desc')
    .limit(MOST_EVENTS)
    .execute();
  return rows.toReversed().map(({ state, actor, kind, reason, expires_at, created_at, scan_id, number }) => {
    const hasExpired = state === 'reopened' && expires_at !== null;
    const isIgnored = state === 'dismissed' && scan_id !== null && actor === null && reason === null;
    return {
      ...blank,
      type: hasExpired ? 'expired' : isIgnored ? 'ignored' : state,
      created_at: created_at.toISOString(),
      scan: scan_id && number ? { id: scan_id, number } : null,
      expires_at: expires_at?.toISOString() ?? null,
      actor,
      kind,
      reason,
    };
  });
}

async function assignments(db: Db, findingId: string): Promise<FindingEvent[]> {
  const rows = await db
    .selectFrom('finding_assignments as event')
    .leftJoin('users as actor', 'actor.id', 'event.user_id')
    .leftJoin('github_identities as identity', 'identity.user_id', 'event.user_id')
    .leftJoin('users as assignee', 'assignee.id', 'assignee_id')
    .select(['is_removal', 'event.created_at', 'login', 'actor.name', 'assignee.name as assignee'])
    .where('finding_id', '=', findingId)
    .orderBy('event.id', 'desc')
    .limit(MOST_EVENTS)
    .execute();
  return rows.toReversed().map(({ is_removal, created_at, login, name, assignee }) => ({
    ...blank,
    type: is_removal ? 'unassigned' : 'assigned',
    created_at: created_at.toISOString(),
    actor: login ?? name,
    assignee,
  }));
}

export async function getHistory(db: Db, projectId: string, findingId: string): Promise<FindingEvent[]> {
  const finding = db
    .selectFrom('findings')
    .select('id')
    .where('project_id', '=', projectId)
    .where('id', '=', findingId);
  await finding.executeTakeFirstOrThrow(() => notFound('Finding'));
  return [...(await stateEvents(db, findingId)), ...(await assignments(db, findingId))]
    .sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at))
    .slice(-MOST_EVENTS);
}
