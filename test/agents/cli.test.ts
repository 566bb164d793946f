import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../cli/support.ts';
import { folderWith, writeFiles } from '../support/files.ts';
import { filing, finish, type Script, startModelServer } from '../support/model-server.ts';
import { repositoryWith } from '../support/repository.ts';
import { manyRoutes, openDelete, shop } from './shop.ts';

async function modelServer(script?: Script) {
  const server = await startModelServer(script);
  onTestFinished(() => void server.close());
  const dotenv = Object.entries(server.env)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
  return { server, dotenv };
}

test("--budget with --base reviews what changed, with the working folder's .env", async () => {
  const { server, dotenv } = await modelServer(filing(openDelete));
  const guarded = shop['app.js'].replace("delete('/api/orders/:id',", "delete('/api/orders/:id', requireUser,");
  const { root } = repositoryWith({ ...shop, 'app.js': guarded });
  writeFiles(root, shop);

  const { code, stdout, stderr } = await runCli(['scan', root, '--base=HEAD', '--budget=0.50'], {
    cwd: folderWith({ '.env': dotenv }),
  });
  expect(code).toBe(1);
  expect(stdout).toContain('Missing access control (missing-access-control, CWE-862)');
  expect(stdout).toContain('Agents reviewed 1 of 1 route, with compatible/scripted');
  expect(stdout).toContain('1 earlier finding not shown');
  expect(stderr).toMatch(/specialist finished after 2 steps, \$0\.0090 of \$0\.50 spent/);
  expect(server.requests[0].task).toContain('new lines 13-13');
});

test("a review that the budget cuts short exits by its findings, and says that it isn't clean", async () => {
  const { server } = await modelServer((request) => ({ ...finish(request), usage: { input: 8000, output: 1000 } }));
  const args = ['scan', folderWith(manyRoutes(20)), '--budget=0.12', '--format=json'];
  const { code, stdout, stderr } = await runCli(args, { env: server.env });
  expect([code, JSON.parse(stdout).complete]).toEqual([0, false]);
  expect(stderr).toContain('Not a clean result: agents finished 8 of 20 routes. The budget ran out');
});

test('a provider that stays down exits 2, with the other findings', async () => {
  const { server } = await modelServer(() => ({ status: 503 }));
  const { code, stdout, stderr } = await runCli(['scan', folderWith(shop), '--agents=2', '--format=json'], {
    env: server.env,
  });
  expect(code).toBe(2);
  expect(stderr).toContain('agent_server_unavailable');
  expect(JSON.parse(stdout)).toMatchObject({
    findings: [{ rule: 'sql-injection' }],
    agents: { failReason: 'agent_server_unavailable' },
  });
});

test("the scanned code's own .env can't choose where the key or the code goes", async () => {
  const { server, dotenv } = await modelServer();
  const root = folderWith({ '.env': dotenv, 'package.json': '{}', 'src/app.js': shop['app.js'] });
  const withKey = { AI_API_KEY: 'the-operators-key' };
  const results = await Promise.all([
    runCli(['scan', '.', '--agents=1'], { cwd: root, env: withKey }),
    runCli(['scan', 'src', '--agents=1'], { cwd: root }),
    runCli(['scan', join(root, 'src'), '--agents=1'], { cwd: folderWith({ '.env': dotenv }), env: withKey }),
  ]);
  expect(results).toMatchObject([
    {
      code: 2,
      stderr: expect.stringMatching(/Ignoring .*AI_MODEL.* in \.env\. That file belongs to the scanned code/),
    },
    { code: 2, stderr: expect.stringContaining('belongs to the scanned code') },
    { code: 2, stderr: expect.stringContaining('Set both in the same place') },
  ]);
  expect(server.requests).toEqual([]);
});
