import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { newFolder, newStorage } from '../support/databases.ts';
import { spawnCommand, spawnServer } from '../support/process.ts';
import { BOOTSTRAP_TOKEN, Client } from '../support/server.ts';

const tokenOf = (link) => new URL(link).hash.replace('#token=', '');
const run = (command, environment) => spawnCommand(command, environment).ended;

async function signIn(server, link) {
  const { token } = await new Client(server.link.origin).ok(api.login.useLink, {}, { body: { token: tokenOf(link) } });
  return Client.signedIn(server.link.origin, token);
}

test('login-link works while the embedded server runs, and after it stops', async () => {
  const storage = await newStorage('embedded');
  const first = await spawnServer(storage);
  const { token } = await signIn(first, first.link);

  const whileRunning = await run('login-link', storage);
  expect(whileRunning.stdout).toContain(`${first.link.origin}/login#token=`);
  expect((await signIn(first, whileRunning.stdout)).org).toBe(first.client.org);
  expect(await run('serve', storage)).toMatchObject({ code: 2, stderr: expect.stringContaining('Another Proofline') });

  const { code, stderr } = await first.stop('SIGINT');
  expect(code).toBe(0);
  for (const secret of [token, tokenOf(first.link), BOOTSTRAP_TOKEN]) expect(stderr).not.toContain(secret);

  const whileStopped = await run('login-link', storage);
  const second = await spawnServer(storage);
  expect((await signIn(second, whileStopped.stdout)).org).toBe(first.client.org);
  expect((await Client.signedIn(second.link.origin, token)).org).toBe(first.client.org);
});

test('with PostgreSQL, login-link uses PUBLIC_URL, and a port in use is named', async () => {
  const storage = await newStorage('postgres');
  const server = await spawnServer(storage);
  const { stdout } = await run('login-link', { ...storage, PUBLIC_URL: 'https://scans.test' });
  expect(stdout).toMatch(/^https:\/\/scans\.test\/login#token=\S+\n$/);
  expect((await signIn(server, stdout)).org).toBe(server.client.org);

  const rival = await run('serve', { ...storage, PORT: server.link.port });
  expect(rival).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(`Port ${server.link.port} is in use`),
  });
});

test.each([
  ['login-link', {}, 'There is no database in'],
  ['worker', {}, 'needs DATABASE_URL'],
  ['serve', { PORT: 'eighty' }, 'PORT must be a whole number'],
])('%s with %j says what is wrong, and creates nothing', async (command, environment, cause) => {
  const DATA_DIR = await newFolder();
  expect(await run(command, { DATA_DIR, ...environment })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(await readdir(DATA_DIR)).toEqual([]);
});
