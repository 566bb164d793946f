import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { processesNamed, uniqueName } from '../sandbox/support.ts';
import { newFolder, newStorage } from '../support/databases.ts';
import { uploadOf } from '../support/fixtures.ts';
import { spawnCommand, spawnServer } from '../support/process.ts';
import { requirePackages } from '../support/programs.ts';
import { adaLogin, logOf, runnableApp } from '../support/runnable-app.ts';
import { eventually, suiteServer } from '../support/server.ts';

requirePackages('chromium');
// Each test starts sandboxes several times.
vi.setConfig({ testTimeout: 180_000 });
const server = suiteServer('postgres', { SANDBOX_REGISTRIES: 'registry.example.com' });
const SECRET = 'sk-4f9a-secret';

async function projectWith(files, instructions?, client = server.client) {
  const project = await client.createProject(uploadOf(files));
  await client.ok(api.env.create, { project }, { body: { name: 'API_KEY', value: SECRET } });
  await client.ok(api.projects.update, { project }, { body: { deployment_instructions: instructions } });
  return project;
}

async function ended(params, client = server.client) {
  await eventually(async () => expect((await client.ok(api.testDeployments.get, params)).finished_at).not.toBeNull());
  return client.ok(api.testDeployments.get, params);
}

const proofLayer = ({ coverage }) => coverage.layers.find(({ layer }) => layer === 'proof');
/** Never listens, so the deployment stays under way. */
const waiting = (name) => ({ start: `echo waiting; exec -a ${name} sleep 600` });

test('a flaw is confirmed with its secrets masked, and replaying the proof verifies the fix', async () => {
  const { client } = server;
  const project = await projectWith(runnableApp.flawed, {
    start: 'node server.js',
    login: { ...adaLogin, check: '/account' },
  });
  await client.ok(api.flags.create, { project }, { body: { name: 'Never planted' } });
  const first = await client.scan(project);
  expect(first).toMatchObject({ status: 'completed', complete: true, findings: [{ evidence: 'confirmed' }] });
  const params = { ...first.params, finding: first.findings[0].id };
  const finding = await client.ok(api.findings.get, params);
  expect(finding.proof.probe).toMatchObject({
    request: expect.stringMatching(/^GET \/\?of=/),
    reply: expect.stringContaining('by [masked]'),
  });
  expect(finding.body).toContain(finding.proof.curl);

  const [deployment] = await client.ok(api.scans.deployments, params);
  expect(deployment).toMatchObject({
    status: 'terminated',
    fail_reason: null,
    logins: [{ name: 'ada', failure: null }],
  });
  const log = await logOf(client, { ...params, deployment: deployment.id });
  expect(log).toContain('key: [masked]\n');
  expect(log).toContain('signed in with [masked]\n');
  expect(JSON.stringify([finding, log])).not.toMatch(/sk-4f9a|token-of-ada/);
  expect((await client.ok(api.deployments.script, { ...params, deployment: deployment.id })).script).toBe(
    '# Start\nnode server.js\n',
  );

  await client.ok(api.projects.replaceZip, { project }, { body: uploadOf(runnableApp.fixed) });
  const second = await client.scan(project);
  expect(second).toMatchObject({ complete: true, findings: [] });
  const { replays } = await client.ok(api.scans.proof, second.params);
  expect(replays).toMatchObject([{ finding_id: finding.id, proved_in: first.id, outcome: 'fix_verified' }]);
  expect(await client.ok(api.findings.get, params)).toMatchObject({
    state: 'fixed',
    replay: { scan_id: second.id, outcome: 'fix_verified' },
  });
});

test("a failed deployment fails the scan, says why, and leaves the engine's findings", async () => {
  const { client } = server;
  const withSecret = runnableApp.flawed['server.js'].replace('res.end(`', `/* ${SECRET} */ res.end(\``);
  const files = { 'server.js': `require('left-out');\n${withSecret}` };
  const project = await projectWith(files, {
    install: `echo "install: \${API_KEY:-none} $NPM_TOKEN"`,
    start: 'node server.js',
  });
  const credential = { url: 'https://registry.example.com', token: 'npm-secret', variable: 'NPM_TOKEN' };
  await client.ok(api.registryCredentials.save, { project }, { body: credential });

  const scan = await client.scan(project);
  expect(scan).toMatchObject({ status: 'failed', fail_reason: 'deployment_error', complete: false });
  expect(scan.findings).toMatchObject([{ rule: 'code-injection', evidence: 'traced' }]);
  const [{ id, ...deployment }] = await client.ok(api.scans.deployments, scan.params);
  expect(deployment).toMatchObject({ status: 'failed', fail_reason: 'deployment', failure: { step: 'start' } });
  expect(deployment.failure.likely_cause).toContain("left-out isn't installed");
  expect(deployment.failure.last_lines).toContain("Error: Cannot find module 'left-out'");
  expect(await logOf(client, { ...scan.params, deployment: id }, 'deploymentLog')).toContain(
    'install: none [masked]\n',
  );
  expect((await client.ok(api.projects.get, { project })).has_deployed).toBe(false);

  await client.ok(api.projects.update, { project }, { body: { deploy_in_scans: false } });
  const read = await client.scan(project);
  expect([read.complete, proofLayer(read).status]).toEqual([true, 'not_requested']);
  for (const { params } of [scan, read]) {
    const finding = await client.ok(api.findings.get, { ...params, finding: read.findings[0].id });
    expect(JSON.stringify(finding)).not.toContain(SECRET);
    const { excerpt, line, column, end_column } = finding.steps.at(-1);
    expect(excerpt.lines[line - excerpt.first_line].slice(column - 1, end_column - 1)).toMatch(/^eval\(.*\)$/);
  }
});

test('a test deployment reports a login that fails, and a secret that no longer decrypts', async () => {
  const { client, db } = server;
  const login = { ...adaLogin, headers: { Authorization: 'Bearer wrong' }, check: '/account' };
  const project = await projectWith(runnableApp.fixed, { start: 'node server.js', login });
  const test = async () =>
    ended({ project, deployment: (await client.ok(api.testDeployments.create, { project })).id });
  expect(await test()).toMatchObject({
    status: 'terminated',
    port: 3000,
    logins: [{ failure: '/account answered 401 to it.' }],
  });
  expect((await client.ok(api.projects.get, { project })).has_deployed).toBe(true);

  const sealed_value = server.platform.vault.seal('another label', SECRET);
  await db.updateTable('env_variables').set({ sealed_value }).where('project_id', '=', project).execute();
  expect(await client.ok(api.env.list, { project })).toMatchObject([{ state: 'unreadable' }]);
  expect((await test()).failure.message).toContain('enter these again: API_KEY');
  const scan = await client.scan(project);
  expect([scan.complete, proofLayer(scan).reason]).toEqual([false, expect.stringContaining('API_KEY')]);
});

test('cancelling a scan, or stopping a test, leaves nothing running', async () => {
  const { client } = server;
  const name = uniqueName();
  const project = await projectWith(runnableApp.fixed, waiting(name));
  const params = await client.startScan(project);
  await eventually(async () =>
    expect(await client.ok(api.scans.deployments, params)).toMatchObject([{ status: 'deploying' }]),
  );
  await eventually(async () => expect((await client.ok(api.scans.get, params)).status).toBe('deploying'));
  await eventually(() => expect(processesNamed(name)).toHaveLength(1));
  await client.ok(api.scans.cancel, params);
  expect(await client.ok(api.scans.deployments, params)).toMatchObject([{ status: 'terminated' }]);
  await eventually(() => expect(processesNamed(name)).toEqual([]));

  const test = { project, deployment: (await client.ok(api.testDeployments.create, { project })).id };
  await eventually(async () => expect(await logOf(client, test)).toBe('waiting\n'));
  expect((await client.ok(api.testDeployments.stop, test)).status).toBe('terminated');
  await eventually(() => expect(processesNamed(name)).toEqual([]));
});

test('a killed server leaves nothing running, and with no sandbox the scan then says what is missing', async () => {
  const storage = await newStorage('embedded');
  const first = await spawnServer(storage);
  const name = uniqueName();
  const project = await projectWith(runnableApp.flawed, waiting(name), first.client);
  const params = await first.client.startScan(project);
  const test = { project, deployment: (await first.client.ok(api.testDeployments.create, { project })).id };
  await eventually(() => expect(processesNamed(name)).toHaveLength(2));
  await eventually(async () => expect(await first.client.ok(api.scans.deployments, params)).toHaveLength(1));
  const [{ scanPid }] = await first.logged('Scan started');
  for (const file of ['environ', 'cmdline'])
    expect(readFileSync(`/proc/${scanPid}/${file}`, 'utf8')).not.toContain(SECRET);
  await first.stop('SIGKILL');
  await eventually(() => expect(processesNamed(name)).toEqual([]));

  const PATH = await newFolder();
  symlinkSync(process.execPath, join(PATH, 'node'));
  const { client } = await spawnServer({ ...storage, PATH });
  const scan = await client.ended(params);
  expect(scan).toMatchObject({ status: 'completed', complete: false, findings: [{ evidence: 'traced' }] });
  expect(proofLayer(scan).reason).toContain('apt-get install bubblewrap');
  expect(await client.ok(api.scans.deployments, params)).toMatchObject([
    { status: 'terminated' },
    { status: 'failed' },
  ]);
  expect((await ended(test, client)).failure.message).toContain('The server stopped');
});

test("a bad setting of the sandbox stops the server's start", async () => {
  const { code, stderr } = await spawnCommand('serve', {
    ...(await newStorage('postgres')),
    SANDBOX_REGISTRIES: 'ftp://x',
  }).ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining('SANDBOX_REGISTRIES must list')]);
});
