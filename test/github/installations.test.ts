import { createHmac } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { findServedRepository, gitAccess } from '../../src/github/installations/repositories.ts';
import { findProject } from '../../src/projects/queries.ts';
import { faults } from '../support/github/http.ts';
import { suiteApp, suiteGitHub } from '../support/github/suite.ts';
import { describeInstallation } from '../support/github/world.ts';
import { eventually } from '../support/server.ts';

const github = suiteGitHub();
const server = suiteApp(github, 'postgres', { SCAN_CONCURRENCY: '0', LOG_LEVEL: 'silent' });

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

const projectOf = async (repository) => findProject(server.db, (await served(repository)).projectId);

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
  const project = await projectOf(repository);
  installation.suspended = true;
  await tell('installation.suspend', installation);
  const suspension = github.deliveries.at(-1);
  expect(await served(repository)).toBeUndefined();
  await expect(gitAccess(server.platform, project)).rejects.toThrow('can no longer reach paused/app');

  installation.suspended = false;
  await tell('installation.unsuspend', installation);
  await github.redeliver({ ...suspension, guid: 'late' });
  await server.idle();
  expect(await served(repository)).toBeDefined();
  expect(await announcements(repository)).toBe(2);
});

test('a git token reads its own repository, and no other', async () => {
  const { repository } = await installed('tokens', 'one', 'two');
  const { url, token } = await gitAccess(server.platform, await projectOf(repository));
  const headers = { authorization: `Basic ${btoa(`x-access-token:${token}`)}` };
  const statusOf = async (base) => (await fetch(`${base}/info/refs?service=git-upload-pack`, { headers })).status;
  expect([await statusOf(url), await statusOf(url.replace('/one.git', '/two.git'))]).toEqual([200, 404]);
});

test('repositories come and go, a deleted project stays deleted, and a reinstall finds its history', async () => {
  const { account, installation, repository } = await installed('churn', 'old');
  const { projectId } = await served(repository);
  const [added, unwanted] = ['new', 'unwanted'].map((name) => github.addRepository(account, name));
  installation.repositories = [added, unwanted];
  await tell('installation_repositories.added', installation, { repositories_added: [added, unwanted] });
  expect(await served(repository)).toBeUndefined();
  expect(await projectsOf('churn')).toEqual(['churn/new', 'churn/old', 'churn/unwanted']);
  await server.db.deleteFrom('projects').where('name', '=', 'churn/unwanted').execute();

  github.installations.splice(github.installations.indexOf(installation), 1);
  await tell('installation.deleted', installation);
  expect(await served(added)).toBeUndefined();

  const again = await github.install(account, [repository, added, unwanted]);
  await server.idle();
  expect(await served(repository)).toMatchObject({ projectId, installationId: again.id });
  expect(await projectsOf('churn')).toEqual(['churn/new', 'churn/old']);
});

test('names and visibility follow GitHub, and an archived repository takes no checks', async () => {
  const { account, installation, repository } = await installed('before', 'app');
  Object.assign(repository, { name: 'shop', private: false, defaultBranch: 'trunk' });
  await github.send('repository.renamed', { repository });
  await server.idle();
  expect(await projectsOf('before')).toEqual(['before/shop']);

  account.login = 'after';
  await github.send('installation_target.renamed', { installation: { id: installation.id }, account });
  await server.idle();
  expect(await projectsOf('after')).toEqual(['after/shop']);
  expect(await served(repository)).toMatchObject({ owner: 'after', private: false, defaultBranch: 'trunk' });

  repository.archived = true;
  await github.send('repository.archived', { repository });
  await server.idle();
  expect(await served(repository)).toBeUndefined();
});

test("after a transfer, the former owner's project gets neither the checks nor the code", async () => {
  const seller = await installed('seller', 'app');
  const buyer = await installed('buyer');
  const { repository } = seller;
  const former = await projectOf(repository);
  repository.owner = buyer.account;
  buyer.installation.repositories.push(seller.installation.repositories.pop());
  await github.send('repository.transferred', { repository });
  await server.idle();
  await tell('installation_repositories.removed', seller.installation);

  expect(await served(repository)).toMatchObject({ owner: 'buyer', installationId: buyer.installation.id });
  expect((await served(repository)).organisationId).not.toBe(former.organisation_id);
  await expect(gitAccess(server.platform, former)).rejects.toThrow('can no longer reach');
});

test('a delivery that is forged, unsigned or too large is refused, and nothing is stored', async () => {
  const post = async (headers: object, body = '{}') => {
    const named = {
      'content-type': 'application/json',
      'x-github-event': 'installation',
      'x-github-delivery': 'forged',
    };
    return (await fetch(github.webhookUrl, { method: 'POST', headers: { ...named, ...headers }, body })).status;
  };
  const signed = { 'x-hub-signature-256': `sha256=${createHmac('sha256', 'development').update('{}').digest('hex')}` };
  const statuses = [await post({}), await post(signed), await post(signed, ''), await post(signed, ' '.repeat(27e6))];
  expect(statuses).toEqual([400, 400, 400, 413]);
  expect(await server.db.selectFrom('github_deliveries').where('id', '=', 'forged').selectAll().execute()).toEqual([]);
});

test('a delivery is answered while GitHub is down, and handled once it is back', async () => {
  github.fail('GET /app/installations/{installation_id}', { status: 401, message: 'Bad credentials' });
  const { repository } = await installed('outage', 'app');
  expect(github.deliveries.at(-1).status_code).toBe(200);
  expect(await served(repository)).toBeDefined();
});

test('a start recovers missed deliveries, announces what is served, and obeys GITHUB_ACCOUNTS', async () => {
  const kept = await installed('kept', 'app');
  const dropped = await installed('dropped', 'app');
  await server.stop();
  const account = github.addAccount('Missed', 'Organization');
  const repository = github.addRepository(account, 'app');
  await github.install(account, [repository]);
  const missed = github.deliveries.at(-1);
  const relayed = await github.send('repository.edited', { repository });
  relayed.status_code = 200;

  github.largestPage = 5;
  await server.start({ PORT: String(server.port), GITHUB_ACCOUNTS: 'kept, missed' });
  const attempts = () => github.deliveries.filter(({ guid }) => guid === missed.guid).map((each) => each.status_code);
  await eventually(() => expect(attempts()).toEqual([0, 200]));
  const asked = github.requestsTo('POST /app/hook/deliveries/{delivery_id}/attempts');
  expect(asked.map(({ params }) => params.delivery_id)).toEqual([missed.id, relayed.id]);
  expect(await served(repository)).toBeDefined();
  expect(await announcements(kept.repository)).toBe(2);
  expect(await served(dropped.repository)).toBeUndefined();
});
