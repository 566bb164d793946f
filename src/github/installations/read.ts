import { z } from 'zod';
import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';

/** An installation on an enterprise has no such account, and no repositories. */
export const accountSchema = z
  .object({ id: z.number(), login: z.string(), type: z.enum(['User', 'Organization']) })
  .transform(({ id, login, type }) => ({ account_id: BigInt(id), account_name: login, account_type: type }));

export type Account = z.output<typeof accountSchema>;

interface Repository {
  id: bigint;
  owner: string;
  name: string;
  private: boolean;
  archived: boolean;
  default_branch: string;
}

export interface Reading {
  state: 'active' | 'suspended' | 'removed' | 'refused';
  account: Account;
  repositories: Repository[];
}

export function isServedAccount({ settings }: GitHub, { account_name }: Account): boolean {
  return settings.GITHUB_ACCOUNTS?.includes(account_name.toLowerCase()) ?? true;
}

/** What GitHub says of an installation now. Events only prompt this, so their order doesn't matter. */
export async function readInstallation(github: GitHub, id: number): Promise<Reading | undefined> {
  const app = await github.app();
  const found = await app.octokit.rest.apps.getInstallation({ installation_id: id }).catch(ignoreStatus(404));
  const { data: account } = accountSchema.safeParse(found?.data.account);
  if (!account) {
    const known = await github.db
      .selectFrom('github_installations')
      .select(['account_id', 'account_name', 'account_type'])
      .where('id', '=', BigInt(id))
      .executeTakeFirst();
    return known && { state: 'removed', account: known, repositories: [] };
  }
  if (!isServedAccount(github, account)) return { state: 'refused', account, repositories: [] };
  if (found?.data.suspended_at) return { state: 'suspended', account, repositories: [] };

  const listed = await app.installation(id).paginate('GET /installation/repositories', { per_page: 100 });
  // A list that shifts between pages can repeat an item.
  const repositories = [...new Map(listed.map((each) => [each.id, each])).values()].map((each) => ({
    id: BigInt(each.id),
    owner: each.owner.login,
    name: each.name,
    private: each.private,
    archived: Boolean(each.archived),
    default_branch: each.default_branch,
  }));
  return { state: 'active', account, repositories };
}
