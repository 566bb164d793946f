import { sql } from 'kysely';
import { createOrganisation } from '../../accounts/organisations.ts';
import { issueToken } from '../../accounts/tokens.ts';
import { type Caller, userPermissions } from '../../contract/index.ts';
import type { Tx } from '../../platform/database/tables.ts';
import { storable } from '../../platform/storable.ts';
import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import { findHome, lockAccount } from '../installations/home.ts';
import { findIdentity, findSignIn, saveIdentity } from './identities.ts';
import { meetVisitor, type Visitor } from './oauth.ts';

async function emailOf({ email, octokit }: Visitor): Promise<string | null> {
  if (email) return email;
  // An App that was made by hand may lack the permission.
  const addresses = await octokit.paginate('GET /user/emails', { per_page: 100 }).catch(ignoreStatus(403, 404));
  return addresses?.find(({ primary, verified }) => primary && verified)?.email ?? null;
}

function addOwner(tx: Tx, userId: string, organisationId: string) {
  return tx
    .insertInto('memberships')
    .values({ user_id: userId, organisation_id: organisationId, role: 'owner' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function createUser(tx: Tx, { id, login }: Visitor): Promise<string> {
  const user = await tx
    .insertInto('users')
    .values({ name: login, auth_provider: 'github', permissions: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  // An install on their own account may have made their organisation already.
  await addOwner(tx, user.id, (await findHome(tx, id)) ?? (await createOrganisation(tx, login)));
  return user.id;
}

/** Gives a session's token. People are known by GitHub's id, never by a name or an address, which can change hands. */
export async function signIn(github: GitHub, code: string): Promise<string> {
  const visitor = await meetVisitor(github, code);
  const profile = storable({ name: visitor.name || visitor.login, email: await emailOf(visitor) });
  const granted = github.settings.BETA_GATE ? 0 : userPermissions.waitlist_allowed;
  return github.db.transaction().execute(async (tx) => {
    await lockAccount(tx, visitor.id);
    const userId = (await findSignIn(tx, visitor.id))?.user_id ?? (await createUser(tx, visitor));
    await tx
      .updateTable('users')
      .set({ ...profile, permissions: sql`permissions | ${granted}` })
      .where('id', '=', userId)
      .execute();
    await saveIdentity(github, tx, userId, visitor, true);
    return issueToken(tx, userId, 'session');
  });
}

/** The operator has proved that they are both, so an account that this identity already had joins theirs. */
async function absorb(tx: Tx, operatorId: string, userId: string): Promise<void> {
  await sql`
    insert into memberships (user_id, organisation_id, role)
    select ${operatorId}, organisation_id, role from memberships where user_id = ${userId} and not from_github
    on conflict (user_id, organisation_id) do update set role = 'owner' where excluded.role = 'owner'`.execute(tx);
  await tx.updateTable('github_integrations').set({ linked_by: operatorId }).where('linked_by', '=', userId).execute();
  // The user's row stays, since the history names it.
  for (const table of ['memberships', 'tokens', 'github_access', 'github_identities'] as const) {
    await tx.deleteFrom(table).where('user_id', '=', userId).execute();
  }
}

export async function linkOperator(github: GitHub, caller: Caller, code: string): Promise<void> {
  const { userId: operatorId, sessionHash = '' } = caller;
  const visitor = await meetVisitor(github, code);
  await github.db.transaction().execute(async (tx) => {
    await lockAccount(tx, visitor.id);
    const former = await findIdentity(tx, operatorId);
    if (former?.signs_in && former.github_id !== visitor.id) {
      // Any other session may be the former identity's.
      await tx.deleteFrom('tokens').where('user_id', '=', operatorId).where('hash', '!=', sessionHash).execute();
    }
    const holder = await findSignIn(tx, visitor.id);
    if (holder && holder.user_id !== operatorId) await absorb(tx, operatorId, holder.user_id);
    const home = await findHome(tx, visitor.id);
    if (home) await addOwner(tx, operatorId, home);
    await saveIdentity(github, tx, operatorId, visitor, true);
  });
}
