import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { bubblewrap, Deployment, readSandboxSettings } from '../../src/sandbox/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { folderWith } from '../support/files.ts';
import { requirePackages } from '../support/programs.ts';

requirePackages('bubblewrap', 'curl');

const defaults = await readSandboxSettings({ PATH: '' });

export const SERVER = "require('http').createServer((req, res) => res.end('hello')).listen(process.env.PORT)";

export function settingsWith({ limits = {}, allowed = [], ...rest } = {}) {
  const registries = { ...defaults.registries, allowed, ...(allowed[0] && { npm: `${allowed[0]}/` }) };
  return { ...defaults, registries, limits: { ...defaults.limits, ...limits }, ...rest };
}

export async function openBox(settings = settingsWith()) {
  const box = await bubblewrap(settings).open({ limits: settings.limits });
  onTestFinished(() => box.close());
  return box;
}

export async function runIn(box, script) {
  const { stdio, exitCode } = box.run({ script });
  return { output: await text(stdio.end()), code: await exitCode };
}

export async function deploy(
  instructions,
  { files = { 'server.js': SERVER }, settings = settingsWith(), ...rest } = {},
) {
  const logs = { deployment: '', run: '' };
  const statuses = [];
  const deployment = new Deployment({
    sandbox: bubblewrap(settings),
    settings,
    snapshot: await snapshotFolder(folderWith(files)),
    folder: '',
    instructions: { start: 'node server.js', ...instructions },
    onEvent(event) {
      if (event.type === 'log') logs[event.log] += event.text;
      else statuses.push(event.deployment.status);
    },
    ...rest,
  });
  onTestFinished(() => deployment.stop());
  const app = await deployment.start();
  return { deployment, app, logs, statuses, failure: deployment.state.failure };
}

/** A server of the test's own, outside every sandbox. */
export async function listenOutside(answer = (_request, reply) => reply.end('outside')) {
  const server = createServer(answer);
  const seen = { connections: 0 };
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, port: server.address().port, url: `http://127.0.0.1:${server.address().port}` };
}

export const uniqueName = () => `mark${randomBytes(8).toString('hex')}`;

export function processesNamed(name) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(`${name}\0`);
    } catch {
      return false;
    }
  });
}
