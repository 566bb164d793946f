import { spawnSync } from 'node:child_process';

/** For each Debian package, a command that succeeds once it is there. */
const checks = {
  bubblewrap: 'command -v bwrap',
  chromium: 'command -v chromium-headless-shell || command -v chromium',
  curl: 'command -v curl',
  postgresql: 'command -v initdb || ls /usr/lib/postgresql/*/bin/initdb',
  'python3-venv': "/usr/bin/python3 -c 'import ensurepip'",
  'redis-server': 'command -v redis-server',
};

/** Installs what is missing if it can, and otherwise names the command to run. */
export function requirePackages(...names: (keyof typeof checks)[]) {
  const missing = () => names.filter((name) => spawnSync('sh', ['-c', checks[name]]).status !== 0).join(' ');
  if (!missing()) return;
  const script = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${missing()}`;
  const command = ['flock', '/run/lock/proofline-apt', 'sh', '-c', script];
  if (process.getuid() !== 0) command.unshift('sudo', '-n');
  spawnSync(command[0], command.slice(1), { stdio: 'ignore' });
  if (missing()) throw new Error(`These tests need Linux and more programs. Run: sudo apt-get install ${missing()}`);
}
