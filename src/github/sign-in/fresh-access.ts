import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { RateLimited } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import { NoGitHubToken } from './identities.ts';
import { readAccess } from './read-access.ts';

const LONGEST_WAIT_MS = 15_000;
const PAUSE_AFTER_FAILURE_MS = 3000;

async function isStale({ db, settings }: GitHub, userId: string): Promise<boolean> {
  const stale = await db
    .selectFrom('github_identities')
    .select('user_id')
    .where('user_id', '=', userId)
    .where('sealed_tokens', 'is not', null)
    .where(sql<boolean>`coalesce(access_read_at, '-infinity') <= greatest(
      clock_timestamp() - ${`${settings.GITHUB_ACCESS_SECONDS} seconds`}::interval,
      (select max(grew_at) from github_installations))`)
    .executeTakeFirst();
  return stale !== undefined;
}

/** The result reads a user's access again if it is old, and tells whether it is now up to date. */
export function keepAccessFresh(github: GitHub): (userId: string) => Promise<boolean> {
  // A page makes several calls at once, and they share one reading.
  const readings = new Map<string, Promise<boolean>>();

  async function read(userId: string): Promise<boolean> {
    try {
      await readAccess(github, userId);
    } catch (err) {
      if (!(err instanceof NoGitHubToken)) {
        github.log.warn({ err, userId }, "A user's access couldn't be read from GitHub");
        const pauseMs = err instanceof RateLimited ? err.until - Date.now() : PAUSE_AFTER_FAILURE_MS;
        setTimeout(() => readings.delete(userId), pauseMs).unref();
        return false;
      }
    }
    readings.delete(userId);
    return true;
  }

  return async (userId) => {
    if (!(await isStale(github, userId))) return true;
    const reading = readings.get(userId) ?? read(userId);
    readings.set(userId, reading);
    return Promise.race([reading, sleep(LONGEST_WAIT_MS, false, { ref: false })]);
  };
}
