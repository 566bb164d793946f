import { setTimeout as sleep } from 'node:timers/promises';

interface Refusal {
  status?: number;
  message?: string;
  response?: { headers: Record<string, string | number | undefined> };
}

/** GitHub wants a longer pause than this caller can wait for. A job that throws it is run again later. */
export class RateLimited extends Error {
  readonly until: number;

  constructor(until: number) {
    super(`GitHub's rate limit is used up until ${new Date(until).toISOString()}.`);
    this.until = until;
  }
}

/** The status with which GitHub answered, if the error is such an answer. */
export function statusOf(error: unknown): number | undefined {
  const { status, response } = (error ?? {}) as Refusal;
  return response && status;
}

/** For `.catch()`: gives undefined for these statuses, and throws anything else. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!statuses.includes(statusOf(error) ?? 0)) throw error;
  };
}

/** Both kinds of limit answer 403 or 429. Undefined for any other refusal. */
function rateLimitPauseMs({ status, message = '', response }: Refusal): number | undefined {
  if (!response || (status !== 403 && status !== 429)) return undefined;
  const { headers } = response;
  const retryAfter = Number(headers['retry-after']);
  if (retryAfter >= 0) return retryAfter * 1000;
  // The reset time is on GitHub's clock, so it is compared with GitHub's.
  const untilReset = Number(headers['x-ratelimit-reset']) * 1000 - (Date.parse(String(headers.date)) || Date.now());
  if (String(headers['x-ratelimit-remaining']) === '0' && !Number.isNaN(untilReset)) return Math.max(untilReset, 1000);
  return status === 429 || /rate limit|abuse/i.test(message) ? 60_000 : undefined;
}

const RETRIES = 3;
const FIRST_PAUSE_MS = 250;

export type Retry = <T>(send: () => Promise<T>, isRepeatable: boolean) => Promise<T>;

/**
 * For requests that share one rate limit: once it is hit, they all wait. A 5xx may come after GitHub has acted,
 * so only a request that is safe to repeat is sent again.
 */
export function createRetry(patienceMs: number, stopping: AbortSignal): Retry {
  let limitedUntil = 0;
  return async (send, isRepeatable) => {
    for (let retries = 0; ; retries++) {
      const waitMs = limitedUntil - Date.now();
      if (waitMs > patienceMs) throw new RateLimited(limitedUntil);
      if (waitMs > 0) await sleep(waitMs, undefined, { signal: stopping });
      try {
        return await send();
      } catch (error) {
        const pauseMs = rateLimitPauseMs(error as Refusal);
        if (pauseMs !== undefined) {
          limitedUntil = Date.now() + pauseMs;
          if (retries >= RETRIES) throw new RateLimited(limitedUntil);
          continue;
        }
        // Octokit reports a broken connection as a 500 too.
        if (retries >= RETRIES || !isRepeatable || ((error as Refusal).status ?? 0) < 500) throw error;
        await sleep(FIRST_PAUSE_MS * 2 ** retries, undefined, { signal: stopping });
      }
    }
  };
}

/** For a person, if the error came from a request to GitHub. */
export function describeFault(error: unknown): string | undefined {
  if (error instanceof RateLimited) return error.message;
  if (!(error instanceof Error) || error.name !== 'HttpError') return undefined;
  const status = statusOf(error);
  return status ? `GitHub answered ${status}: ${error.message.slice(0, 200)}` : "GitHub can't be reached.";
}
