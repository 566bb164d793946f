/** The first program in every box. It has no more rights than the code that it starts. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, Socket } from 'node:net';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import type { Command } from '../sandbox.ts';
import { splice } from '../splice.ts';
import { type Channel, Link } from './link.ts';

const LINK_FD = 3;
const MAX_READ_BYTES = 64 * 1024;
const LAST_OUTPUT_MS = 200;

export type GuestRequest =
  | { do: 'greet' }
  | { do: 'run'; command: Command }
  | { do: 'write'; path: string; mode: number }
  | { do: 'read'; path: string }
  | { do: 'connect'; port: number }
  | { do: 'listen'; port: number };

export type GuestAnswer = { value: number | string } | { error: string };

async function run({ script, cwd, env }: Command, channel: Channel): Promise<number> {
  const child = spawn('bash', ['-ec', `exec 2>&1; ${script}`], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  channel.pipe(child.stdin.on('error', () => {}));
  child.stdout.pipe(channel, { end: false });
  channel.on('close', () => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    child.stdout.resume();
  });
  const drained = new Promise((resolve) => child.stdout.on('close', () => channel.write('', resolve)));
  const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  // Something that it left in the background may hold its output open for good.
  await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, LAST_OUTPUT_MS))]);
  // The answer must go first, since a channel closes once both sides have ended it.
  void drained.then(() => setImmediate(() => channel.end()));
  return code ?? 128 + constants.signals[signal];
}

async function write(path: string, mode: number, channel: Channel): Promise<string> {
  await mkdir(dirname(path), { recursive: true });
  await once(channel.pipe(createWriteStream(path, { mode })), 'close');
  return path;
}

async function read(path: string): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(MAX_READ_BYTES)).finally(() => file.close());
  return buffer.toString('utf8', 0, bytesRead);
}

async function dial(port: number, channel: Channel): Promise<number> {
  const socket = connect({ host: 'localhost', port, autoSelectFamily: true, allowHalfOpen: true, noDelay: true });
  await once(socket, 'connect');
  splice(socket, channel);
  return port;
}

async function listen(wanted: number): Promise<number> {
  const server = createServer({ allowHalfOpen: true, noDelay: true }).listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.on('connection', (socket) => splice(socket, link.open(port)));
  return port;
}

async function perform(request: GuestRequest, channel: Channel): Promise<number | string> {
  switch (request.do) {
    case 'greet':
      return process.version;
    case 'run':
      return run(request.command, channel);
    case 'write':
      return write(request.path, request.mode, channel);
    case 'read':
      return read(request.path);
    case 'connect':
      return dial(request.port, channel);
    case 'listen':
      return listen(request.port);
  }
}

// If the machine runs out of memory, the kernel then picks a box's process before the server.
await writeFile('/proc/self/oom_score_adj', '1000').catch(() => {});

const socket = new Socket({ fd: LINK_FD }).on('close', () => process.exit());
const link = new Link(socket, 'guest', (request, channel) => {
  perform(request as GuestRequest, channel).then(
    (value) => channel.reply({ value } satisfies GuestAnswer),
    (error) => {
      channel.reply({ error: String(error.code ?? error.message) } satisfies GuestAnswer);
      channel.destroy();
    },
  );
});
