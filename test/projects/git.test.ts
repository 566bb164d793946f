import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { serveFlawedRepository } from '../support/fixtures.ts';
import { suiteServer } from '../support/server.ts';

// No name here is ever looked up, and only the loopback address is ever connected to.
const addresses = { 'git.test': ['127.0.0.1'], 'intranet.test': ['10.1.2.3'], 'moving.test': ['127.0.0.1'] };
// Given once, to the check that creates the project, which connects to nothing.
const nextAnswer = new Map();
const server = suiteServer('postgres', { GIT_ALLOWED_HOSTS: 'git.test' }, async (host) => {
  const answer = nextAnswer.get(host) ?? addresses[host] ?? [];
  nextAnswer.delete(host);
  return answer;
});

const repository = (url: string, branch = null) => ({
  type: 'public_repository',
  name: 'Shop',
  repository_url: url,
  branch,
});

test.each([
  ['not a url', "isn't a git URL"],
  ['git@git.test:shop.git', 'Only https'],
  ['http://moving.test/shop.git', 'Only https'],
  ['https://intranet.test/shop.git', 'not on a public address'],
  ['https://unknown.test/shop.git', "wasn't found"],
  ['https://user:password@git.test/shop.git', 'Remove the user name'],
])('%s is refused', async (url, cause) => {
  const { status, body } = await server.client.send(api.projects.create, {}, { body: repository(url) });
  expect([status, body.error]).toEqual([400, expect.stringContaining(cause)]);
});

test('a branch name that git would read as an option is refused', async () => {
  const body = repository('https://git.test/shop.git', '--help');
  expect((await server.client.send(api.projects.create, {}, { body })).body.error).toContain('valid branch name');
});

test("an allowed host's repository is scanned, with its branch and commit", async () => {
  const { url, commit } = await serveFlawedRepository('git.test');
  const scan = await server.client.scan(await server.client.createProject(repository(url)));
  expect(scan).toMatchObject({
    complete: true,
    git_branch: 'main',
    git_commit: commit,
    findings: [{ file: 'app.js' }],
  });
});

test('a missing branch fails the scan, and is named', async () => {
  const { url } = await serveFlawedRepository('git.test');
  expect(await server.client.scan(await server.client.createProject(repository(url, 'gone')))).toMatchObject({
    status: 'failed',
    fail_reason: 'source_error',
    fail_message: 'The repository has no branch named gone.',
  });
});

test('a host that has since moved to a private address is refused by the scan', async () => {
  nextAnswer.set('moving.test', ['93.184.216.34']);
  const project = await server.client.createProject(repository('https://moving.test/shop.git'));
  expect((await server.client.ok(api.detection.get, { project })).failure).toContain('not on a public address');
  expect(await server.client.scan(project)).toMatchObject({
    status: 'failed',
    fail_message: expect.stringContaining('not on a public address'),
  });
});
