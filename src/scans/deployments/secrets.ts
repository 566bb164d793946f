import type { RegistryCredential, TestLogin } from '../../core/deployment.ts';
import type { Platform } from '../../platform/platform.ts';
import { openCredentials } from '../../projects/deployment/credentials.ts';
import { openLogins } from '../../projects/deployment/login-secrets.ts';
import { openVariables } from '../../projects/env/variables.ts';
import type { ProjectRow } from '../../projects/queries.ts';
import type { Claim } from '../claim.ts';

export interface Secrets {
  env: Record<string, string>;
  credentials: RegistryCredential[];
  login?: TestLogin[];
  /** Every secret value, for masking. */
  values: string[];
  /** The names of those that can't be decrypted. */
  unreadable: string[];
}

export async function openSecrets(platform: Platform, project: ProjectRow): Promise<Secrets> {
  const { login, values, unreadable } = openLogins(platform.vault, project);
  const variables: [string, string][] = [];
  const credentials: RegistryCredential[] = [];
  for (const { name, value } of await openVariables(platform, project.id)) {
    if (value === undefined) unreadable.push(name);
    else variables.push([name, value]);
  }
  for (const { token, ...registry } of await openCredentials(platform, project.id)) {
    if (token === undefined) unreadable.push(registry.url);
    else credentials.push({ ...registry, token });
  }
  values.push(...variables.map(([, value]) => value), ...credentials.map(({ token }) => token));
  return { env: Object.fromEntries(variables), credentials, login, values, unreadable };
}

/** A writer's approval lets a fork's or a bot's commit run. Only an owner's choice gives it secrets. */
export async function mayHaveSecrets({ db }: Platform, project: ProjectRow, change: Claim['change']): Promise<boolean> {
  if (!change) return true;
  if (!change.is_trusted) return false;
  if (project.share_secrets_with_forks) return true;
  const known = await db
    .selectFrom('github_changes')
    .select('origin')
    .where('project_id', '=', project.id)
    .where('ref', '=', change.ref)
    .executeTakeFirst();
  return known?.origin === 'member';
}
