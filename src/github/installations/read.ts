import { z } from 'zod';
import { ignoreStatus, statusOf } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import { amendRepositories, type Repository, type Told } from './told.ts';

/** An installation on an enterprise has no such account, and no repositories. */
export const accountSchema = z
  .object({ id: z.number(), login: z.string(), type: z.enum(['User', 'Organization']) })
  .transform(({ id, login, type }) => ({ account_id: BigInt(id), account_name: login, account_type: type }));

export type Account = z.output<typeof accountSchema>;

export interface Reading {
  state: 'active' | 'suspended' | 'removed' | 'refused';
  account: Account;
  repositories: Repository[];
}

export function isServedAccount({ settings }: GitHub, { account_name }: Account): boolean {
  return settings.GITHUB_ACCOUNTS?.includes(account_name.toLowerCase()) ?? true;
}

function findKnown({ db }: GitHub, id: number) {
  return db
    .selectFrom('github_installations')
    .select(['state', 'account_id', 'account_name', 'account_type'])
    .where('id', '=', BigInt(id))
    .executeTakeFirst();
}

/** A 404 alone must not end the checks: an installation that is really gone gets no token either. */
async function stateByToken(github: GitHub, id: number, { event }: Told, before?: string): Promise<Reading['state']> {
  if (before === 'removed' && event !== 'installation.created') return 'removed';
  try {
    await (await github.app()).octokit.rest.apps.createInstallationAccessToken({ installation_id: id });
  } catch (error) {
    ignoreStatus(403, 404)(error);
    return statusOf(error) === 403 ? 'suspended' : 'removed';
  }
  if (event === 'installation.unsuspend') return 'active';
  return event === 'installation.suspend' || before === 'suspended' ? 'suspended' : 'active';
}

async function readStanding(
  github: GitHub,
  id: number,
  told: Told,
): Promise<Omit<Reading, 'repositories'> | undefined> {
  const app = await github.app();
  const found = await app.octokit.rest.apps.getInstallation({ installation_id: id }).catch(ignoreStatus(404));
  const known = await findKnown(github, id);
  const { data: said } = accountSchema.safeParse(
    found ? found.data.account : (told.installation?.account ?? told.repository?.owner),
  );
  const account =
    said ??
    (known && { account_id: known.account_id, account_name: known.account_name, account_type: known.account_type });
  if (!account) return undefined;
  // A removal is final, so its event is never out of date, though a read may be.
  if (told.event === 'installation.deleted') return known && { state: 'removed', account };
  if (found) return { state: found.data.suspended_at ? 'suspended' : 'active', account };
  const state = await stateByToken(github, id, told, known?.state);
  return state === 'removed' && !known ? undefined : { state, account };
}

/** What GitHub says of an installation now. Events only prompt this, so their order doesn't matter. */
export async function readInstallation(github: GitHub, id: number, told: Told): Promise<Reading | undefined> {
  const standing = await readStanding(github, id, told);
  if (!standing) return undefined;
  const { state, account } = standing;
  if (state !== 'removed' && !isServedAccount(github, account)) return { state: 'refused', account, repositories: [] };
  if (state !== 'active') return { state, account, repositories: [] };

  const octokit = (await github.app()).installation(id);
  const listed = await octokit.paginate('GET /installation/repositories', { per_page: 100 }).catch(ignoreStatus(404));
  if (!listed) return { state, account, repositories: await amendRepositories(github, id, told) };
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
