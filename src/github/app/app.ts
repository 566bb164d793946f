import { Probot } from 'probot';
import type { Log } from '../../platform/log.ts';
import { type Octokit, patience, retryingOctokit, type TokenSource, withToken } from './client.ts';
import type { Credentials } from './credentials.ts';

export interface GitHubApp {
  credentials: Credentials;
  probot: Probot;
  /** Acts as the App itself, for the calls under /app. */
  octokit: Octokit;
  installation(id: number): Octokit;
}

const RENEW_EARLY_MS = 5 * 60_000;

// Probot's own cache would hand out a refused token for up to an hour.
function installationTokens(app: Octokit, id: number): TokenSource {
  let current: { token: string; expires_at: string } | undefined;
  let minting: Promise<{ data: NonNullable<typeof current> }> | undefined;
  return async (refused) => {
    if (current && current.token !== refused && Date.parse(current.expires_at) - Date.now() > RENEW_EARLY_MS) {
      return current.token;
    }
    minting ??= app.rest.apps.createInstallationAccessToken({ installation_id: id }).finally(() => {
      minting = undefined;
    });
    current = (await minting).data;
    return current.token;
  };
}

export async function createGitHubApp(
  credentials: Credentials,
  apiUrl: string,
  log: Log,
  stopping: AbortSignal,
): Promise<GitHubApp> {
  const Retrying = retryingOctokit(apiUrl, patience.job, stopping);
  const probot = new Probot({
    appId: credentials.app_id,
    privateKey: credentials.private_key,
    secret: credentials.webhook_secret,
    Octokit: Retrying,
    // It would log the whole body of every forged delivery.
    log: log.child({}, { level: 'silent' }),
  });
  const octokit = await probot.auth();
  const clients = new Map<number, Octokit>();
  return {
    credentials,
    probot,
    octokit,
    installation(id) {
      const client = clients.get(id) ?? withToken(Retrying, installationTokens(octokit, id));
      clients.set(id, client);
      return client;
    },
  };
}
