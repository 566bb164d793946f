import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { vi } from 'vitest';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const isRoot = process.getuid() === 0;

function findPrograms() {
  const debian = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER).map((version) => join(DEBIAN_FOLDER, version, 'bin'))
    : [];
  return [...process.env.PATH.split(delimiter), ...debian].find((folder) =>
    ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))),
  );
}

function findOrInstallPrograms() {
  if (!findPrograms() && process.platform === 'linux') {
    // Test files run side by side, so they take turns.
    const install = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y postgresql';
    const [program, ...args] = [
      ...(isRoot ? [] : ['sudo', '-n']),
      'flock',
      '/run/lock/proofline-apt',
      'sh',
      '-c',
      install,
    ];
    spawnSync(program, args, { stdio: 'ignore' });
  }
  const folder = findPrograms();
  if (folder) return folder;
  const command =
    process.platform === 'darwin'
      ? 'brew install postgresql@17 && brew link --force postgresql@17'
      : 'sudo apt-get install postgresql';
  throw new Error(`The storage tests need PostgreSQL. Run: ${command}`);
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

/** A private PostgreSQL server, reached through a socket in its own folder. */
export async function startPostgres() {
  const programs = findOrInstallPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'proofline-pg-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);

  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const init = ['-D', 'data', '-U', 'proofline', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), init, { ...options, stdio: 'pipe' });
  const flags = ['-D', 'data', '-k', folder, '-c', 'listen_addresses=', '-c', 'fsync=off'];
  const server = spawn(join(programs, 'postgres'), flags, { ...options, stdio: 'ignore' });
  const exited = once(server, 'exit');

  const urlOf = (database) => `postgres://proofline@localhost/${database}?host=${encodeURIComponent(folder)}`;
  async function run(statement) {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  await vi.waitFor(() => run('select 1'), { timeout: 60_000 });

  return {
    async createDatabase() {
      const name = `test_${randomUUID().replaceAll('-', '')}`;
      await run(`create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      server.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
