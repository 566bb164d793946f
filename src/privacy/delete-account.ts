import { sql } from 'kysely';
import { lockOrganisation, lockProjectsOf } from '../accounts/change-organisation.ts';
import { recordAction } from '../accounts/record-action.ts';
import { hasPermission } from '../accounts/users.ts';
import type { OrganisationFate } from '../contract/index.ts';
import type { Db, Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { RequestError } from '../platform/request-error.ts';
import { forgetSubmissions } from '../waitlist/forget.ts';
import { removeOrganisation } from './delete-organisation.ts';
import { removeNameFromHistories, submittedBy } from './histories.ts';

/** One that was made for a GitHub organisation stays, since that account's administrators own it. */
export async function fatesOfOrganisations(db: Db, userId: string): Promise<OrganisationFate[]> {
  const others = sql`select from memberships other where other.organisation_id = organisations.id and other.user_id <> ${userId}`;
  const fate = sql<OrganisationFate['fate']>`case
    when role <> 'owner' or exists (${others} and other.role = 'owner') then 'left'
    when exists (select from github_installations
      where organisation_id = organisations.id and account_type = 'Organization' and state = 'active') then 'left'
    when exists (${others}) then 'needs_owner'
    else 'deleted'
  end`;
  const rows = await db
    .selectFrom('memberships')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['id', 'name', 'balance', fate.as('fate')])
    .where('user_id', '=', userId)
    .orderBy('id')
    .execute();
  return rows.map(({ id, name, balance, fate }) => ({ organisation: { id, name, balance: String(balance) }, fate }));
}

/** A member comes before a viewer, and then whoever joined first. */
async function promoteHeir(tx: Tx, organisationId: string): Promise<void> {
  const heir = await tx
    .selectFrom('memberships')
    .select('user_id')
    .where('organisation_id', '=', organisationId)
    .where('role', '!=', 'owner')
    .orderBy(sql`role = 'viewer'`)
    .orderBy('created_at')
    .executeTakeFirstOrThrow();
  await tx
    .updateTable('memberships')
    .set({ role: 'owner' })
    .where('organisation_id', '=', organisationId)
    .where('user_id', '=', heir.user_id)
    .execute();
  await recordAction(tx, { organisationId, userId: null, action: 'member.inherit', targetUserId: heir.user_id });
}

/** Pull requests and schedules start scans while nobody signs in. */
async function isInUse(tx: Tx, { id, balance }: OrganisationFate['organisation'], since: Date): Promise<boolean> {
  const scans = tx.selectFrom('scans').innerJoin('projects', 'projects.id', 'project_id').select('scans.id');
  const recent = scans.where('organisation_id', '=', id).where('scans.created_at', '>=', since).limit(1);
  return BigInt(balance) > 0n || (await recent.executeTakeFirst()) !== undefined;
}

/** What an organisation holds of its only member, when it outlasts them. */
async function forgetContactDetails(tx: Tx, organisationId: string): Promise<void> {
  await tx.deleteFrom('billing_customers').where('organisation_id', '=', organisationId).execute();
  const channels = tx.deleteFrom('notice_channels').where('organisation_id', '=', organisationId);
  await channels.where('kind', '=', 'mail').execute();
}

/**
 * Someone who asks must choose their organisations' next owners. With `idleSince` nobody asked: we choose, an
 * organisation that is still in use stays, and so does an account that has been used since.
 */
export function deleteAccount({ db, queue }: Platform, userId: string, idleSince?: Date): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const account = tx.selectFrom('users').select(['email', 'last_active_at']).where('id', '=', userId);
    const user = await account.forNoKeyUpdate().executeTakeFirst();
    if (!user || (idleSince && user.last_active_at >= idleSince)) return;
    if (await hasPermission(tx, userId, 'operator')) {
      throw new RequestError(409, "The operator's account can't be deleted, since the server needs one.");
    }
    for (const { organisation } of await fatesOfOrganisations(tx, userId)) {
      await lockProjectsOf(tx, organisation.id);
      await lockOrganisation(tx, organisation.id);
    }

    for (const { organisation, fate } of await fatesOfOrganisations(tx, userId)) {
      if (fate === 'deleted' && idleSince && (await isInUse(tx, organisation, idleSince))) {
        await forgetContactDetails(tx, organisation.id);
      } else if (fate === 'deleted') {
        await removeOrganisation(queue, tx, organisation.id);
        continue;
      }
      if (fate === 'needs_owner' && !idleSince) {
        const remedy = 'Make another member an owner, or delete it.';
        throw new RequestError(409, `You are the only owner of ${organisation.name}. ${remedy}`);
      }
      if (fate === 'needs_owner') await promoteHeir(tx, organisation.id);
      await recordAction(tx, { organisationId: organisation.id, userId, action: 'member.delete_account' });
    }
    await removeNameFromHistories(tx, userId);
    await tx.deleteFrom('invitations').where(submittedBy(tx, userId)).execute();
    await tx.updateTable('login_codes').set({ note: null }).where('used_by', '=', userId).execute();
    // Sessions, API tokens, memberships and GitHub's tokens go with the row.
    await tx.deleteFrom('users').where('id', '=', userId).execute();
    if (user.email) await forgetSubmissions(tx, { email: user.email });
  });
}
