import type { GitHubSetup } from '../../contract/index.ts';
import type { GitHubApp } from '../app/app.ts';
import type { GitHub } from '../app/github.ts';
import { accountSchema } from '../installations/read.ts';
import { findIdentity } from '../sign-in/identities.ts';
import { WEBHOOK_PATH } from '../webhooks/intake.ts';

/** It asks GitHub, and so shows whether the credentials work. */
async function describeApp({ addresses }: GitHub, { octokit, credentials }: GitHubApp): Promise<GitHubSetup['app']> {
  const { data } = await octokit.rest.apps.getAuthenticated();
  const { data: owner } = accountSchema.safeParse(data?.owner);
  const place = owner?.account_type === 'Organization' ? `/organizations/${owner.account_name}` : '';
  return {
    id: credentials.app_id,
    name: data?.name ?? String(credentials.app_id),
    settings_url: `${addresses.web}${place}/settings/apps/${data?.slug ?? ''}`,
  };
}

export async function describeSetup(github: GitHub, operatorId: string): Promise<GitHubSetup> {
  const app = await github.findApp();
  const identity = await findIdentity(github.db, operatorId);
  return {
    app: app ? await describeApp(github, app) : null,
    identity: identity?.signs_in && identity.sealed_tokens ? identity.login : null,
    public_url: github.publicUrl(),
    webhook_url: github.publicUrl() + WEBHOOK_PATH,
  };
}
