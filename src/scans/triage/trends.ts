import { sql } from 'kysely';
import type { FindingFilters, FindingTrends } from '../../contract/index.ts';
import { databaseTime } from '../../platform/database/clock.ts';
import type { Db } from '../../platform/database/tables.ts';
import { filtered, type Scope, worstFirst } from './filters.ts';

const DAY_MS = 86_400_000;

/** Each event, with whether it opened (1) or closed (-1) its finding, and when the finding last appeared. */
function moves(db: Db, scope: Scope, filters: FindingFilters) {
  const isOpen = sql`(event.state in ('open', 'reopened'))::integer`;
  const appears = sql`event.state = 'open' or (event.state = 'reopened' and event.scan_id is not null)`;
  return sql`select severity_order, event.state, event.created_at,
      ${isOpen} - lag(${isOpen}, 1, 0) over history as step,
      coalesce(max(event.created_at) filter (where ${appears}) over history, chosen.created_at) as appeared_at
    from ${filtered(db, scope, filters).select(['id', 'severity_order', 'created_at'])} chosen
    join finding_events event on event.finding_id = chosen.id
    window history as (partition by event.finding_id order by event.id)`;
}

export async function getTrends(
  db: Db,
  scope: Scope,
  wanted: FindingFilters & { days: number },
): Promise<FindingTrends> {
  const now = (await databaseTime(db)).getTime();
  const dayOf = (index: number) => new Date(now - (wanted.days - 1 - index) * DAY_MS).toISOString().slice(0, 10);
  const since = new Date(`${dayOf(0)}T00:00:00Z`);
  const events = moves(db, scope, wanted);

  const steps = await sql<{ day: string; severity_order: number; step: number }>`
    select to_char(day, 'YYYY-MM-DD') as day, severity_order, step from (
      select (greatest(created_at, ${since}) at time zone 'UTC')::date as day, severity_order, sum(step)::integer as step
      from (${events}) moves group by 1, 2) days`.execute(db);
  const stepOf = new Map(steps.rows.map((row) => [`${row.day} ${worstFirst[row.severity_order]}`, row.step]));
  const counts = { critical: 0, high: 0, medium: 0, low: 0 };
  const open = Array.from({ length: wanted.days }, (_, index) => {
    const day = dayOf(index);
    for (const severity of worstFirst) counts[severity] += stepOf.get(`${day} ${severity}`) ?? 0;
    return { day, counts: { ...counts } };
  });

  const fixes = await sql<{ severity_order: number; fixed: number; median_seconds: number }>`
    select severity_order, count(*)::integer as fixed,
      percentile_cont(0.5) within group (order by extract(epoch from created_at - appeared_at)) as median_seconds
    from (${events}) moves where state = 'fixed' and created_at >= ${since} group by 1`.execute(db);
  const time_to_fix = worstFirst.flatMap((severity, order) =>
    fixes.rows
      .filter(({ severity_order }) => severity_order === order)
      .map(({ fixed, median_seconds }) => ({ severity, fixed, median_seconds })),
  );
  return { open, time_to_fix };
}
