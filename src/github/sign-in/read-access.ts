import { sql } from 'kysely';
import { databaseTime } from '../../platform/database/clock.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Octokit } from '../app/client.ts';
import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import { clientOfUser, findIdentity } from './identities.ts';
import { administeredHomes, followOwnership } from './ownership.ts';

type Permission = Tables['github_access']['permission'];

/** One readable repository is enough to be listed, so this proves no ownership. */
export async function reachableInstallations(octokit: Octokit): Promise<bigint[]> {
  return (await octokit.paginate('GET /user/installations', { per_page: 100 })).map(({ id }) => BigInt(id));
}

async function shareOf(octokit: Octokit, installationId: bigint): Promise<{ id: number; permission: Permission }[]> {
  const repositories = await octokit
    .paginate('GET /user/installations/{installation_id}/repositories', {
      installation_id: Number(installationId),
      per_page: 100,
    })
    // Such as an organisation that wants single sign-on first. It mustn't close the user's other projects.
    .catch(ignoreStatus(403, 404));
  return (repositories ?? []).map(({ id, permissions }) => {
    if (permissions?.admin) return { id, permission: 'admin' };
    return { id, permission: permissions?.push ? 'write' : 'read' };
  });
}

/** Replaces what a user may do in each repository with what GitHub says now. */
export async function readAccess(github: GitHub, userId: string): Promise<void> {
  const { db } = github;
  const readAt = await databaseTime(db);
  const identity = await findIdentity(db, userId);
  const octokit = clientOfUser(github, userId);
  const installations = await db
    .selectFrom('github_installations')
    .selectAll()
    .where('id', 'in', [-1n, ...(await reachableInstallations(octokit))])
    .where('state', '=', 'active')
    .execute();
  const shares = (await Promise.all(installations.map(({ id }) => shareOf(octokit, id)))).flat();
  const homes = identity?.signs_in ? await administeredHomes(octokit, identity.github_id, installations) : [];

  await db.transaction().execute(async (tx) => {
    const isLatest = await tx
      .updateTable('github_identities')
      .set({ access_read_at: readAt })
      .where('user_id', '=', userId)
      .where('github_id', '=', identity?.github_id ?? null)
      .where('sealed_tokens', 'is not', null)
      .where((row) => row.or([row('access_read_at', 'is', null), row('access_read_at', '<=', readAt)]))
      .returning('user_id')
      .executeTakeFirst();
    if (!isLatest) return;

    // GitHub says nothing of repositories that the App has lost, so those keep their last state.
    await sql`
      delete from github_access using github_repositories
      where user_id = ${userId} and repository_id = id and granted`.execute(tx);
    await sql`
      insert into github_access (user_id, repository_id, permission)
      select distinct on (id) ${userId}::uuid, id, permission
      from jsonb_to_recordset(${JSON.stringify(shares)}::text::jsonb) share (id bigint, permission text)
      join github_repositories using (id)
      on conflict (user_id, repository_id) do update set permission = excluded.permission`.execute(tx);

    await followOwnership(tx, userId, homes);

    // An install that this user asked for has been approved, or one that they linked has been made again.
    for (const { id, account_id } of installations) {
      await tx
        .updateTable('github_integrations')
        .set({ installation_id: id })
        .where('linked_by', '=', userId)
        .where('account_id', '=', account_id)
        .where('installation_id', 'is distinct from', id)
        .execute();
    }
  });
}
