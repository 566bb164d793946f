import { pino } from 'pino';
import { beforeAll, expect, test } from 'vitest';
import { addressesOf } from '../../src/github/app/addresses.ts';
import { createGitHubApp, type GitHubApp } from '../../src/github/app/app.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { faults } from '../support/github/http.ts';
import { suiteGitHub } from '../support/github/suite.ts';
import { serveOnLoopback } from '../support/repository.ts';

const READ = 'GET /repos/{owner}/{repo}';
const WRITE = 'POST /repos/{owner}/{repo}/check-runs';
const MINT = 'POST /app/installations/{installation_id}/access_tokens';

const github = suiteGitHub();
const appAt = (url: string) =>
  createGitHubApp(
    { app_id: github.app.id, private_key: github.app.pem, webhook_secret: 'secret' },
    url,
    pino({ level: 'silent' }),
    new AbortController().signal,
  );
let app: GitHubApp;
beforeAll(async () => {
  app = await appAt(`${github.url}/api/v3`);
});

async function installed() {
  const account = github.addAccount(`team-${github.accounts.length}`, 'Organization');
  const repository = github.addRepository(account, 'app', { 'app.js': '' });
  const { rest } = app.installation((await github.install(account, [repository])).id);
  const names = { owner: account.login, repo: 'app' };
  github.requests.length = 0;
  return {
    read: () => rest.repos.get(names),
    write: () => rest.checks.create({ ...names, name: 'Check', head_sha: repository.git('rev-parse', 'HEAD') }),
  };
}

const statuses = (route: string) => github.requestsTo(route).map(({ status }) => status);

test('one token serves many requests, and an expired one is replaced once', async () => {
  const { read, write } = await installed();
  github.fail(MINT, faults.serverError);
  await Promise.all([read(), read()]);
  github.expireTokens();
  await write();
  expect([statuses(MINT), statuses(WRITE)]).toEqual([
    [502, 201, 201],
    [401, 201],
  ]);
});

test.each(['primaryLimit', 'secondaryLimit'])('a write waits out a %s', async (kind) => {
  const { write } = await installed();
  const fault = faults[kind]();
  github.fail(WRITE, fault);
  await write();
  expect(statuses(WRITE)).toEqual([fault.status, 201]);
});

test("a long limit stops that installation's requests, and no other's", async () => {
  const [other, limited] = [await installed(), await installed()];
  github.fail(READ, faults.primaryLimit(1800));
  await expect(limited.read()).rejects.toThrow('rate limit is used up until');
  await expect(limited.write()).rejects.toThrow('rate limit is used up until');
  await other.read();
  expect([statuses(READ), statuses(WRITE)]).toEqual([[429, 200], []]);
});

test('a 5xx repeats a read but never a write, and a plain 403 repeats nothing', async () => {
  const { read, write } = await installed();
  github.fail(READ, faults.serverError);
  await read();
  github.fail(READ, { status: 403, message: 'Resource not accessible by integration' });
  await expect(read()).rejects.toThrow('not accessible');
  github.fail(WRITE, faults.lostAnswer);
  await expect(write()).rejects.toThrow('Server Error');
  expect([statuses(READ), statuses(WRITE)]).toEqual([[502, 200, 403], [502]]);
});

test("a list that breaks off is read again, and isn't taken for an empty one", async () => {
  let requests = 0;
  const { port } = await serveOnLoopback((_request, reply) => {
    reply.writeHead(200, { 'content-type': 'application/json' });
    if (requests++ > 0) reply.end('[{"id":1}]');
    else reply.write('[{"id"', () => reply.destroy());
  });
  const { octokit } = await appAt(`http://127.0.0.1:${port}`);
  expect(await octokit.paginate('GET /app/installations')).toEqual([{ id: 1 }]);
});

test.each([
  [{}, 'https://api.github.com', 'https://github.com/apps'],
  [{ GITHUB_URL: 'https://acme.ghe.com' }, 'https://api.acme.ghe.com', 'https://acme.ghe.com/apps'],
  [
    { GITHUB_URL: 'https://Git.Example.test/' },
    'https://git.example.test/api/v3',
    'https://git.example.test/github-apps',
  ],
  [{ GITHUB_API_URL: 'https://proxy.example.test/api/' }, 'https://proxy.example.test/api', 'https://github.com/apps'],
])('%j gives the API %s', (settings, api, apps) => {
  expect(addressesOf(parseSettings(settings))).toMatchObject({ api, apps });
});
