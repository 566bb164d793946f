import { sql } from 'kysely';
import { whyNoMoreProjects } from '../../accounts/tiers.ts';
import { databaseTime } from '../../platform/database/clock.ts';
import type { Tx } from '../../platform/database/tables.ts';
import { insertGitHubProject } from '../../projects/github.ts';
import type { GitHub } from '../app/github.ts';
import { giveHome, lockAccount } from './home.ts';
import { type Reading, readInstallation } from './read.ts';
import type { Told } from './told.ts';

function repositoriesOf(tx: Tx, id: bigint) {
  return tx.selectFrom('github_repositories').where('installation_id', '=', id).where('granted', '=', true);
}

async function servedIds(tx: Tx, id: bigint): Promise<Set<bigint>> {
  const served = repositoriesOf(tx, id).select('id').where('archived', '=', false).where('project_id', 'is not', null);
  return new Set((await served.execute()).map((row) => row.id));
}

const ROWS_AT_ONCE = 500;

async function saveRepositories(tx: Tx, id: bigint, { repositories }: Reading, readAt: Date): Promise<void> {
  const rows = repositories.map((each) => ({ ...each, installation_id: id, granted: true, read_at: readAt }));
  const latest = Object.fromEntries(Object.keys(rows[0] ?? {}).map((name) => [name, sql.ref(`excluded.${name}`)]));
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await tx
      .insertInto('github_repositories')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      // After a transfer, two installations speak of one repository. The later reading wins.
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(latest).where('github_repositories.read_at', '<=', readAt),
      )
      .execute();
  }
}

/** Projects and organisations that bear a name from GitHub follow it. Names that people chose stay. */
async function followNames(tx: Tx, id: bigint, { account, repositories }: Reading): Promise<void> {
  const names = repositories.map((each) => ({ id: String(each.id), name: `${each.owner}/${each.name}` }));
  await sql`
    update projects set name = renamed.name
    from github_repositories known, jsonb_to_recordset(${JSON.stringify(names)}::text::jsonb) renamed (id bigint, name text)
    where known.id = renamed.id and projects.github_repository_id = known.id
      and projects.name = known.owner || '/' || known.name and projects.name <> renamed.name`.execute(tx);
  await sql`
    update organisations set name = ${account.account_name} from github_installations known
    where known.id = ${id} and organisations.id = known.organisation_id and name = known.account_name`.execute(tx);
  await tx.updateTable('github_integrations').set(account).where('account_id', '=', account.account_id).execute();
}

/** The former owner's organisation keeps the project's history, but no longer decides the new owner's checks. */
async function releaseTransferred(tx: Tx, { account, repositories }: Reading, readAt: Date): Promise<void> {
  await sql`
    update github_repositories known set project_id = null, had_project = false
    from github_installations former
    where former.id = known.installation_id and former.account_id <> ${account.account_id}
      and known.read_at <= ${readAt}
      and known.id = any(${`{${repositories.map((each) => each.id)}}`}::text::bigint[])`.execute(tx);
}

async function createProjects({ settings }: GitHub, tx: Tx, id: bigint, organisationId: string): Promise<void> {
  const links = tx.selectFrom('github_integrations').select('id').where('installation_id', '=', id);
  if (!(await links.where('organisation_id', '=', organisationId).executeTakeFirst())) return;
  const waiting = repositoriesOf(tx, id).selectAll().where('had_project', '=', false).where('archived', '=', false);
  for (const repository of await waiting.orderBy('id').forUpdate().execute()) {
    // The rest wait for room in the tier.
    if (await whyNoMoreProjects(tx, settings, organisationId)) return;
    await insertGitHubProject(tx, settings, organisationId, repository, { postsChecks: true, userId: null });
  }
}

async function apply(github: GitHub, tx: Tx, id: bigint, reading: Reading, readAt: Date): Promise<void> {
  const { account, state } = reading;
  const known = await tx.selectFrom('github_installations').selectAll().where('id', '=', id).executeTakeFirst();
  if (known && known.read_at > readAt) return;

  await followNames(tx, id, reading);
  await releaseTransferred(tx, reading, readAt);
  const row = { id, ...account, state, read_at: readAt };
  await tx
    .insertInto('github_installations')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();

  const grantedBefore = await tx
    .updateTable('github_repositories')
    .set({ granted: false })
    .where('installation_id', '=', id)
    .where('granted', '=', true)
    .returning('id')
    .execute();
  await saveRepositories(tx, id, reading, readAt);
  if (state !== 'active') return;

  if (!github.settings.BETA_GATE) {
    await createProjects(github, tx, id, known?.organisation_id ?? (await giveHome(tx, id, account)));
  }
  // So that a new repository shows at once, rather than when each user's access is next read.
  const hadIds = new Set(grantedBefore.map((each) => each.id));
  if (reading.repositories.some((each) => !hadIds.has(each.id))) {
    await tx
      .updateTable('github_installations')
      .set({ grew_at: sql`clock_timestamp()` })
      .where('id', '=', id)
      .execute();
  }
}

/**
 * Brings what we know of an installation and its repositories into line with GitHub, and queues `github.served`
 * for those that became served. `announceAll` queues it for those that already were, too.
 */
export async function syncInstallation(
  github: GitHub,
  installationId: number,
  { announceAll = false, told = {} }: { announceAll?: boolean; told?: Told } = {},
): Promise<void> {
  const { db, queue } = github;
  const id = BigInt(installationId);
  const readAt = await databaseTime(db);
  const reading = await readInstallation(github, installationId, told);
  if (!reading) return;
  await db.transaction().execute(async (tx) => {
    await lockAccount(tx, reading.account.account_id);
    const announced = announceAll ? new Set() : await servedIds(tx, id);
    await apply(github, tx, id, reading, readAt);
    for (const served of await servedIds(tx, id)) {
      if (!announced.has(served)) await queue.send(tx, 'github.served', { repositoryId: Number(served) });
    }
  });
}
