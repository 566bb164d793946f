import type { Selectable } from 'kysely';
import { recordAction } from '../../accounts/record-action.ts';
import type { Db, Tables, Tx } from '../../platform/database/tables.ts';
import type { Octokit } from '../app/client.ts';
import { ignoreStatus } from '../app/faults.ts';

type Installation = Selectable<Tables['github_installations']>;

async function administers(octokit: Octokit, githubId: bigint, installation: Installation): Promise<boolean> {
  if (installation.account_type === 'User') return installation.account_id === githubId;
  const reply = await octokit.rest.orgs
    .getMembershipForAuthenticatedUser({ org: installation.account_name })
    // An outside collaborator, or an App that lacks the Members permission.
    .catch(ignoreStatus(403, 404));
  const { role, state, organization } = reply?.data ?? {};
  // The id too, since the name may have passed to another account.
  return role === 'admin' && state === 'active' && organization?.id === Number(installation.account_id);
}

/** The organisations that were made for these installations, where this person administers the account. */
export async function administeredHomes(octokit: Octokit, githubId: bigint, installations: Installation[]) {
  const homes = await Promise.all(
    installations.map(async (each) =>
      each.organisation_id && (await administers(octokit, githubId, each)) ? [each.organisation_id] : [],
    ),
  );
  return homes.flat();
}

/** Ends the ownership that GitHub gave, except of `kept`. */
export async function endOwnership(tx: Db, userId: string, kept: string[] = []): Promise<void> {
  const ended = await tx
    .deleteFrom('memberships')
    .where('user_id', '=', userId)
    .where('from_github', '=', true)
    .$if(kept.length > 0, (query) => query.where('organisation_id', 'not in', kept))
    .returning('organisation_id')
    .execute();
  for (const { organisation_id: organisationId } of ended) {
    await recordAction(tx, {
      organisationId,
      userId: null,
      action: 'member.remove_github_admin',
      targetUserId: userId,
    });
  }
}

/** Makes the user an owner of `homes`. Where the App is no longer active GitHub can't be asked, and nothing changes. */
export async function followOwnership(tx: Tx, userId: string, homes: string[]): Promise<void> {
  const owner = { role: 'owner', from_github: true } as const;
  for (const organisationId of homes) {
    const added = await tx
      .insertInto('memberships')
      .values({ user_id: userId, organisation_id: organisationId, ...owner })
      .onConflict((conflict) =>
        conflict.columns(['user_id', 'organisation_id']).doUpdateSet(owner).where('memberships.role', '!=', 'owner'),
      )
      .returning('role')
      .executeTakeFirst();
    if (added) {
      await recordAction(tx, { organisationId, userId: null, action: 'member.add_github_admin', targetUserId: userId });
    }
  }
  const active = tx
    .selectFrom('github_installations')
    .select('organisation_id')
    .where('state', '=', 'active')
    .where('organisation_id', 'is not', null);
  const unasked = await tx
    .selectFrom('memberships')
    .select('organisation_id')
    .where('user_id', '=', userId)
    .where('organisation_id', 'not in', active)
    .execute();
  await endOwnership(tx, userId, [...homes, ...unasked.map((each) => each.organisation_id)]);
}
