import { ProbotOctokit } from 'probot';
import { createRetry, statusOf } from './faults.ts';
import type { GitHub } from './github.ts';

export type Octokit = InstanceType<typeof ProbotOctokit>;

/** Gives a token. `refused` is one that GitHub has just turned down, and asks for another. */
export type TokenSource = (refused?: string) => Promise<string>;

/** How long a caller sits out a rate limit before it gives up. */
export const patience = { job: 65_000, person: 3000 };

const TIMEOUT_MS = 30_000;
const ignore = () => {};
// Errors reach the caller, who knows whether they matter.
const silent = { debug: ignore, info: ignore, warn: ignore, error: ignore };

// PATCH is missing because a check run's update appends its annotations.
const isRepeatable = (method: string, url: string) =>
  ['GET', 'HEAD', 'PUT', 'DELETE'].includes(method) || url.endsWith('/access_tokens');

function fetchWithDeadline(stopping: AbortSignal): typeof fetch {
  return async (url, init) => {
    const deadline = new AbortController();
    const stop = () => deadline.abort(stopping.reason);
    const timer = setTimeout(() => deadline.abort(new Error("GitHub didn't answer in time.")), TIMEOUT_MS);
    stopping.throwIfAborted();
    stopping.addEventListener('abort', stop);
    try {
      const response = await fetch(url, { ...init, signal: deadline.signal });
      // Octokit takes a body that breaks off for an empty one, and so a cut list for no items. This makes it an error.
      await response.clone().arrayBuffer();
      return response;
    } finally {
      clearTimeout(timer);
      stopping.removeEventListener('abort', stop);
    }
  };
}

/** Probot's own retries repeat a POST after a 5xx and give up on a secondary limit, so ours replace them. */
export function retryingOctokit(baseUrl: string, patienceMs: number, stopping: AbortSignal): typeof ProbotOctokit {
  return ProbotOctokit.plugin((octokit) => {
    const retry = createRetry(patienceMs, stopping);
    octokit.hook.wrap('request', (request, options) =>
      retry(async () => request(options), isRepeatable(options.method, options.url)),
    );
  }).defaults((options: object) => ({
    ...options,
    baseUrl,
    log: silent,
    userAgent: 'proofline',
    request: { fetch: fetchWithDeadline(stopping) },
    retry: { enabled: false },
    throttle: { enabled: false },
  }));
}

/** A client that asks for a new token, once, when GitHub refuses the one it has. */
export function withToken(Base: typeof ProbotOctokit, tokenOf: TokenSource): Octokit {
  async function hook(request: Octokit['request'], options: { url: string; method: string; headers: object }) {
    const send = (token: string) =>
      request({ ...options, headers: { ...options.headers, authorization: `token ${token}` } });
    const token = await tokenOf();
    return send(token).catch(async (error) => {
      if (statusOf(error) !== 401) throw error;
      return send(await tokenOf(token));
    });
  }
  return new Base({ authStrategy: () => ({ hook }) });
}

/** Acts as a user, who is waiting for the answer. */
export function personsClient({ addresses, stopping }: GitHub, tokenOf: TokenSource): Octokit {
  return withToken(retryingOctokit(addresses.api, patience.person, stopping), tokenOf);
}

/** For exchanging codes, which carry their own proof. */
export function anonymousClient({ addresses, stopping }: GitHub): Octokit {
  const Retrying = retryingOctokit(addresses.api, patience.person, stopping);
  const hook = (request: Octokit['request'], options: { url: string; method: string }) => request(options);
  return new Retrying({ authStrategy: () => ({ hook }) });
}
