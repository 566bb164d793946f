import { limitsOf, type TierSettings } from '../accounts/tiers.ts';
import type { ProjectSchedule, Schedule } from '../contract/index.ts';
import { databaseTime } from '../platform/database/clock.ts';
import type { Db } from '../platform/database/tables.ts';
import type { ProjectRow } from './queries.ts';

const MINUTE_MS = 60_000;
const periodMs: Record<Schedule, number> = { daily: 24 * 60 * MINUTE_MS, weekly: 7 * 24 * 60 * MINUTE_MS };

/**
 * When the period that holds `time` began. A project's random id fixes its minute, which spreads scans through the day
 * and the week. Its weekly turn is one of its daily turns.
 */
export function lastTurn(projectId: string, schedule: Schedule, time: Date): Date {
  const period = periodMs[schedule];
  const offset = (Number.parseInt(projectId.slice(0, 8), 16) * MINUTE_MS) % period;
  return new Date(time.getTime() - ((time.getTime() - offset) % period));
}

export function nextTurn(projectId: string, schedule: Schedule, time: Date): Date {
  return new Date(lastTurn(projectId, schedule, time).getTime() + periodMs[schedule]);
}

/** A downgrade keeps the project's choice, and only slows it down. */
export async function getSchedule(db: Db, settings: TierSettings, project: ProjectRow): Promise<ProjectSchedule> {
  const { schedule: most_often } = await limitsOf(db, settings, project.organisation_id);
  const runs = project.schedule === 'daily' ? most_often : project.schedule;
  const next = runs && nextTurn(project.id, runs, await databaseTime(db));
  return { runs, next_at: next?.toISOString() ?? null, most_often };
}
