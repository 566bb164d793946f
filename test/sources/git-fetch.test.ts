import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { checkGitUrl, fetchGit } from '../../src/sources/index.ts';
import { contentsOf, folderWith } from '../support/files.ts';
import { gitBackend, repositoryWith, serveOnLoopback, testCertificate } from '../support/repository.ts';

// Only this resolver knows the hosts below, so each fetch that works also shows that git used the checked address.
const policy = { resolver: async () => ['127.0.0.1'], allowedHosts: ['git.example.test'] };
let certificate: ReturnType<typeof testCertificate>;

beforeEach(() => {
  certificate = testCertificate();
  vi.stubEnv('GIT_SSL_CAINFO', certificate.path);
});
afterEach(() => vi.unstubAllEnvs());

const urlOf = ({ port }, host = 'git') => `https://${host}.example.test:${port}/app.git`;
const serve = ({ root }) => serveOnLoopback(gitBackend(root), certificate);
const fetch = (url: string, options = {}) => fetchGit(url, folderWith(), { ...policy, ...options });
const redirectTo = (url: string) =>
  serveOnLoopback(
    (request, reply) => reply.writeHead(302, { location: request.url.replace('/app.git', url) }).end(),
    certificate,
  );

test('fetches the default branch, another branch or a tag', async () => {
  const repository = repositoryWith({ 'src/café menu.js': 'one', 'empty.js': '' });
  const first = repository.git('rev-parse', 'HEAD');
  repository.git('tag', '--annotate', '--message=First', 'v1');
  repository.git('switch', '--create', 'next');
  repository.commit({ 'src/café menu.js': 'two' });
  repository.git('switch', 'main');
  const url = urlOf(await serve(repository));

  const main = await fetch(url);
  expect(main).toMatchObject({ commit: first, branch: 'main' });
  expect(contentsOf(main)).toEqual({ 'empty.js': '', 'src/café menu.js': 'one' });
  expect(contentsOf(await fetch(url, { branch: 'next' }))['src/café menu.js']).toBe('two');
  expect(await fetch(url, { branch: 'v1' })).toMatchObject({ commit: first });
  await expect(fetch(url, { branch: 'gone' })).rejects.toMatchObject({ code: 'ref_not_found' });
});

test('no attribute hides or alters a file, and no hook, filter or submodule runs', async () => {
  const repository = repositoryWith({ '.gitattributes': '*.js export-ignore ident filter=mark\n', 'a.js': '$Id$' });
  symlinkSync('../outside.js', join(repository.root, 'link.js'));
  repository.git('add', 'link.js');
  repository.git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},library`);
  repository.git('commit', '--message=Add');
  const mark = join(folderWith(), 'ran');
  const home = folderWith({
    '.gitconfig': `[filter "mark"]\nsmudge = touch ${mark}\n[core]\nfsmonitor = touch ${mark}\n`,
  });
  vi.stubEnv('HOME', home);
  vi.stubEnv('no_proxy', '127.0.0.1');

  const { port } = await serve(repository);
  for (const snapshot of [
    await fetch(urlOf({ port })),
    await fetch(`https://127.0.0.1:${port}/app.git`, { asLocalUser: true }),
  ]) {
    expect(contentsOf(snapshot)['a.js']).toBe('$Id$');
    expect(snapshot.skipped.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      'library/ vendored',
      'link.js link',
    ]);
  }
  expect(existsSync(mark)).toBe(false);
});

test('never connects to a private host, even one that was public when it was checked', async () => {
  const server = await serve(repositoryWith({ 'a.js': '' }));
  const url = await checkGitUrl(urlOf(server, 'other'), { resolver: async () => ['93.184.216.34'] });
  await expect(fetch(url)).rejects.toMatchObject({ code: 'url_not_allowed' });
  expect(server.connections).toBe(0);
});

test('checks where a redirect leads', async () => {
  const repository = repositoryWith({ 'a.js': 'a' });
  const secure = await serve(repository);
  const plain = await serveOnLoopback(gitBackend(repository.root));
  const refused = [
    urlOf(secure, 'other'),
    `https://127.0.0.1:${secure.port}/app.git`,
    `http://127.0.0.1:${plain.port}/app.git`,
  ];
  for (const target of refused) {
    await expect(fetch(urlOf(await redirectTo(target)))).rejects.toMatchObject({ code: 'url_not_allowed' });
  }
  expect([secure.connections, plain.connections]).toEqual([0, 0]);
  expect(contentsOf(await fetch(urlOf(await redirectTo(urlOf(secure)))))).toEqual({ 'a.js': 'a' });
});

test('uses plain http for an allowed host alone', async () => {
  const { port } = await serveOnLoopback(gitBackend(repositoryWith({ 'a.js': 'a' }).root));
  expect(contentsOf(await fetch(`http://git.example.test:${port}/app.git`))).toEqual({ 'a.js': 'a' });
  await expect(fetch(`http://127.0.0.1:${port}/app.git`, { asLocalUser: true })).rejects.toThrow('Only https');
});

test("doesn't offer the operator's credentials to a server that asks", async () => {
  const offered = [];
  const server = await serveOnLoopback((request, reply) => {
    offered.push(request.headers.authorization);
    reply.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
  }, certificate);
  vi.stubEnv(
    'HOME',
    folderWith({
      '.netrc': 'default login test password test\n',
      '.gitconfig': '[http]\nextraHeader = Authorization: test\n',
    }),
  );
  await expect(fetch(urlOf(server))).rejects.toMatchObject({ code: 'repository_not_found' });
  expect(offered).toEqual([undefined]);
});

test('names a missing or empty repository, a web page, and a certificate that it cannot trust', async () => {
  const url = urlOf(await serve(repositoryWith()));
  const page = await serveOnLoopback((_request, reply) => reply.end('<html>\n<p>Welcome</p>\n'), certificate);
  await expect(fetch(url.replace('app', 'gone'))).rejects.toMatchObject({ code: 'repository_not_found' });
  await expect(fetch(urlOf(page))).rejects.toMatchObject({ code: 'repository_not_found' });
  await expect(fetch(url)).rejects.toThrow('empty');
  vi.stubEnv('GIT_SSL_CAINFO', testCertificate().path);
  await expect(fetch(url)).rejects.toMatchObject({
    code: 'fetch_failed',
    message: expect.stringMatching(/certificate/i),
  });
});

test.each([
  [{ sentBytes: 50_000 }, 'too_large'],
  [{ inflatedBytes: 50_000 }, 'too_large'],
  [{ entries: 2 }, 'too_many_entries'],
])('stops at the limit %j', async (limits, code) => {
  const server = await serve(repositoryWith({ 'a/b/noise': randomBytes(200_000) }));
  await expect(fetch(urlOf(server), { limits })).rejects.toMatchObject({ code });
});

test('gives up on a server that never answers', async () => {
  const silent = await serveOnLoopback(() => {}, certificate);
  await expect(fetch(urlOf(silent), { limits: { fetchSeconds: 0.2 } })).rejects.toMatchObject({
    code: 'fetch_timed_out',
  });
});

test('hangs up and leaves nothing behind when aborted', async () => {
  const controller = new AbortController();
  let hungUp: Promise<unknown>;
  const server = await serveOnLoopback((_request, reply) => {
    hungUp = once(reply, 'close');
    controller.abort();
  }, certificate);
  const workDir = folderWith();
  await expect(fetchGit(urlOf(server), workDir, { ...policy, signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
  await hungUp;
  expect(readdirSync(workDir)).toEqual([]);
});
