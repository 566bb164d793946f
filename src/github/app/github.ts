import { setMaxListeners } from 'node:events';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { type Addresses, addressesOf } from './addresses.ts';
import { createGitHubApp, type GitHubApp } from './app.ts';
import { loadCredentials } from './credentials.ts';

/** The platform, and the way to GitHub. */
export interface GitHub extends Platform {
  addresses: Addresses;
  /** Where browsers and GitHub reach this server. */
  publicUrl(): string;
  /** Undefined until an App is set up, in this process or another. Don't call it inside a transaction. */
  findApp(): Promise<GitHubApp | undefined>;
  /** As `findApp`, but refuses the call and says how to set one up. */
  app(): Promise<GitHubApp>;
  stopping: AbortSignal;
  /** Ends the requests and pauses in progress. */
  stop(): void;
}

export async function connectGitHub(platform: Platform, publicUrl: () => string): Promise<GitHub> {
  const addresses = addressesOf(platform.settings);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  let found: Promise<GitHubApp> | undefined;

  async function findApp() {
    const credentials = found ? undefined : await loadCredentials(platform);
    if (credentials) found ??= createGitHubApp(credentials, addresses.api, platform.log, stopping.signal);
    return found;
  }

  async function app() {
    const current = await findApp();
    if (current) return current;
    throw new RequestError(409, "GitHub isn't set up on this server. Its operator can do that at /setup/github.");
  }

  // Credentials that can't be read stop the start, rather than each delivery.
  await findApp();
  return { ...platform, addresses, publicUrl, findApp, app, stopping: stopping.signal, stop: () => stopping.abort() };
}
