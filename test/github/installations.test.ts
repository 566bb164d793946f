import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findServedRepository, gitAccess } from '../../src/github/installations/repositories.ts';
import { faults } from '../support/github/http.ts';
import { suiteApp, suiteGitHub } from '../support/github/suite.ts';
import { describeInstallation } from '../support/github/world.ts';

const github = suiteGitHub();
const server = suiteApp(github, 'postgres');

async function installed(login: string, ...names: string[]) {
  const account = github.addAccount(login, 'Organization');
  const repositories = names.map((name) => github.addRepository(account, name));
  const installation = await github.install(account, [...repositories]);
  await server.idle();
  return { account, installation, repositories, repository: repositories[0] };
}

async function tell(name: string, installation, more = {}) {
  await github.send(name, { installation: describeInstallation(installation), ...more });
  await server.idle();
}

const served = (repository) => findServedRepository(server.db, repository.id);

async function projectsOf(login: string) {
  const rows = await server.db
    .selectFrom('projects')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select('projects.name')
    .where('organisations.name', '=', login)
    .orderBy('projects.name')
    .execute();
  return rows.map(({ name }) => name);
}

async function announcements(repository) {
  const jobs = sql`select 1 from pgboss.job where name = 'github.served' and data->>'repositoryId' = ${String(repository.id)}`;
  return (await jobs.execute(server.db)).rows.length;
}

test('an installation gets its organisation and projects, through pages, faults and repeats', async () => {
  github.largestPage = 2;
  github.fail('GET /installation/repositories', faults.serverError);
  const { repository } = await installed('acme', 'api', 'shop', 'web');
  await github.redeliver(github.deliveries.at(-1));
  await server.idle();
  github.largestPage = 100;

  expect(await projectsOf('acme')).toEqual(['acme/api', 'acme/shop', 'acme/web']);
  expect(await served(repository)).toMatchObject({ owner: 'acme', name: 'api', private: true, defaultBranch: 'main' });
  expect(await announcements(repository)).toBe(1);
  expect(github.requestsTo('GET /app/installations/{installation_id}')).toHaveLength(1);
});

test('suspension stops the service until it is lifted, whatever order the events come in', async () => {
  const { installation, repository } = await installed('paused', 'app');
  installation.suspended = true;
  await tell('installation.suspend', installation);
  const suspension = github.deliveries.at(-1);
  expect(await served(repository)).toBeUndefined();
  await expect(gitAccess(server.platform, { github_repository_id: BigInt(repository.id) })).rejects.toThrow(
    'can no longer reach paused/app',
  );

  installation.suspended = false;
  await tell('installation.unsuspend', installation);
  await github.redeliver({ ...suspension, guid: 'late' });
  await server.idle();
  expect(await served(repository)).toBeDefined();
  expect(await announcements(repository)).toBe(2);
});

test('a git token reads its own repository, and no other', async () => {
  const { repositories } = await installed('tokens', 'one', 'two');
  const { url, token } = await gitAccess(server.platform, { github_repository_id: BigInt(repositories[0].id) });
  const headers = { authorization: `Basic ${btoa(`x-access-token:${token}`)}` };
  const statusOf = async (base: string) =>
    (await fetch(`${base}/info/refs?service=git-upload-pack`, { headers })).status;
  expect([await statusOf(url), await statusOf(url.replace('/one.git', '/two.git'))]).toEqual([200, 404]);
});
