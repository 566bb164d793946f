import { sql } from 'kysely';
import { createOrganisation } from '../../accounts/organisations.ts';
import type { Tx } from '../../platform/database/tables.ts';
import type { Account } from './read.ts';

/** Changes to what one GitHub account has here happen one at a time. */
export async function lockAccount(tx: Tx, accountId: bigint): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`proofline.github.${accountId}`}))`.execute(tx);
}

/** The organisation that an installation on this account was given, even one that is now removed. */
export async function findHome(tx: Tx, accountId: bigint): Promise<string | undefined> {
  const earlier = await tx
    .selectFrom('github_installations')
    .select('organisation_id')
    .where('account_id', '=', accountId)
    .where('organisation_id', 'is not', null)
    .executeTakeFirst();
  return earlier?.organisation_id ?? undefined;
}

/** The first that this person made, and not a team's that they joined. */
async function findPersonalOrganisation(tx: Tx, accountId: bigint): Promise<string | undefined> {
  const owned = await tx
    .selectFrom('github_identities')
    .innerJoin('memberships', 'memberships.user_id', 'github_identities.user_id')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select('organisation_id')
    .whereRef('organisations.created_at', '=', 'memberships.created_at')
    .where('github_id', '=', accountId)
    .where('signs_in', '=', true)
    .where('role', '=', 'owner')
    .orderBy('memberships.created_at')
    .executeTakeFirst();
  return owned?.organisation_id;
}

/** Gives an installation the organisation in which its repositories get their projects. */
export async function giveHome(tx: Tx, installationId: bigint, account: Account): Promise<string> {
  const organisationId =
    (await findHome(tx, account.account_id)) ??
    (await findPersonalOrganisation(tx, account.account_id)) ??
    (await createOrganisation(tx, account.account_name));
  await tx
    .updateTable('github_installations')
    .set({ organisation_id: organisationId })
    .where('id', '=', installationId)
    .execute();
  await tx
    .insertInto('github_integrations')
    .values({ organisation_id: organisationId, installation_id: installationId, ...account })
    .onConflict((conflict) =>
      conflict.columns(['organisation_id', 'account_id']).doUpdateSet({ installation_id: installationId }),
    )
    .execute();
  return organisationId;
}
