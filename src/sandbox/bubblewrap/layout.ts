import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { packagePath } from '../../core/package-root.ts';
import { APP_DIR, type BoxLimits, HOME_DIR, WORK_DIR } from '../sandbox.ts';
import type { SandboxSettings } from '../settings.ts';

export const WRITABLE_DIRS = [WORK_DIR, '/tmp', '/dev/shm'];
export const FIRST_FILE_FD = 4;
const USER_ID = '1000';
const GUEST = '/opt/proofline/guest.mjs';
const NODE_DIR = '/opt/proofline/node';
const POSTGRES_DIR = '/usr/lib/postgresql';
/** The kernel's own limit sits a little above the watchdog's, so that the watchdog sees it passed and says so. */
const SPARE_PROCESSES = 16;

const SYSTEM = ['bin', 'sbin', 'lib', 'lib32', 'lib64'].flatMap((name) => [`/${name}`, `/usr/${name}`]);
const PROGRAMS = ['libexec', 'include', 'share', 'local'].map((name) => `/usr/${name}`);
/** The rest of /etc may hold secrets. */
const SETTINGS = [
  ...['alternatives', 'ld.so.cache', 'fonts', 'mime.types', 'protocols', 'services', 'os-release', 'chromium.d'],
  ...['ssl/certs', 'ssl/cert.pem', 'ssl/openssl.cnf', 'pki/tls/certs', 'pki/ca-trust/extracted'],
].map((name) => `/etc/${name}`);
/** Where npm keeps a machine-wide login. */
const SYSTEM_SECRETS = ['/usr/local/etc'];

type Folders = Pick<SandboxSettings, 'programFolders' | 'hiddenFolders'>;

const isInside = (path: string, folder: string) => path !== folder && path.startsWith(join(folder, '/'));
const isAlias = (path: string) => SYSTEM.includes(path) && lstatSync(path).isSymbolicLink();

function showReadOnly(path: string): string[] {
  if (!existsSync(path)) return [];
  return isAlias(path) ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}

/** Root starts boxes as `nobody`, who can't enter a folder such as /root. */
function isReachable(path: string): boolean {
  if (process.getuid?.() !== 0 || path === '/') return true;
  return (statSync(path).mode & 0o001) !== 0 && isReachable(dirname(path));
}

/** A Node from a version manager: only its own files, since the folder around them may be a home. */
function showOwnNode(shown: string[]): string[] {
  const node = realpathSync(process.execPath);
  if (shown.some((folder) => isInside(node, folder)) || !isReachable(node)) return [];
  const prefix = dirname(dirname(node));
  const libraries = existsSync(join(prefix, 'conda-meta')) ? ['lib'] : ['lib/node_modules/npm'];
  return [
    ...['--ro-bind', node, `${NODE_DIR}/bin/node`],
    ...[...libraries, 'include/node'].flatMap((part) => ['--ro-bind-try', join(prefix, part), join(NODE_DIR, part)]),
    ...['npm', 'npx'].flatMap((name) => [
      '--symlink',
      `../lib/node_modules/npm/bin/${name}-cli.js`,
      `${NODE_DIR}/bin/${name}`,
    ]),
  ];
}

/** A shown folder may be named through a link, so real paths are compared, and covered where the box sees them. */
function hide(folders: string[], shown: string[]): string[] {
  const real = [...new Set(folders.filter((folder) => existsSync(folder)).map((folder) => realpathSync(folder)))];
  const mounts = shown.filter((folder) => existsSync(folder) && !isAlias(folder));
  const places = mounts.flatMap((folder) => {
    const source = realpathSync(folder);
    // A system account's home may be /usr/sbin itself.
    const isSystem = [...SYSTEM, ...PROGRAMS].includes(source);
    return real
      .filter((path) => (isInside(path, source) || (path === source && !isSystem)) && isReachable(dirname(path)))
      .map((path) => resolve(folder, relative(source, path)));
  });
  const exposed = [...new Set(places)];
  const outermost = exposed.filter((path) => !exposed.some((other) => isInside(path, other)));
  return outermost.flatMap((path) => ['--tmpfs', path, '--remount-ro', path]);
}

function searchPath(programFolders: string[]): string {
  // Debian keeps PostgreSQL's server programs off the PATH.
  const versions = existsSync(POSTGRES_DIR) ? readdirSync(POSTGRES_DIR).sort((a, b) => Number(b) - Number(a)) : [];
  return [
    ...programFolders.flatMap((folder) => [join(folder, 'bin'), folder]),
    `${NODE_DIR}/bin`,
    ...versions.map((version) => join(POSTGRES_DIR, version, 'bin')),
    '/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin',
  ].join(':');
}

/** The arguments of bwrap, and the contents that it reads from `FIRST_FILE_FD` onward. */
export function layOutBox({ programFolders, hiddenFolders }: Folders, limits: BoxLimits) {
  const files = {
    [GUEST]: readFileSync(packagePath('dist', 'sandbox-guest.js'), 'utf8'),
    '/etc/passwd': `app:x:${USER_ID}:${USER_ID}:app:${HOME_DIR}:/bin/bash\n`,
    '/etc/group': `app:x:${USER_ID}:\n`,
    '/etc/hosts': '127.0.0.1 localhost sandbox\n::1 localhost\n',
    '/etc/nsswitch.conf': 'passwd: files\ngroup: files\nhosts: files\n',
  };
  const shown = [...SYSTEM, ...PROGRAMS, ...programFolders];
  const env = { PATH: searchPath(programFolders), HOME: HOME_DIR, USER: 'app', LANG: 'C.UTF-8' };
  const args = [
    ...['--unshare-all', '--unshare-user', '--disable-userns', '--uid', USER_ID, '--gid', USER_ID],
    ...['--die-with-parent', '--new-session', '--hostname', 'sandbox', '--clearenv'],
    ...Object.entries(env).flatMap((variable) => ['--setenv', ...variable]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...WRITABLE_DIRS.flatMap((path) => ['--size', String(limits.diskMb * 2 ** 20), '--tmpfs', path]),
    ...[...shown, ...SETTINGS].flatMap(showReadOnly),
    ...showOwnNode(shown),
    ...hide([...hiddenFolders, ...SYSTEM_SECRETS], shown),
    ...Object.keys(files).flatMap((path, index) => ['--file', String(FIRST_FILE_FD + index), path]),
    ...['--dir', HOME_DIR, '--dir', APP_DIR, '--chdir', HOME_DIR],
    // These two are in memory as well, and have no size.
    ...['--remount-ro', '/dev', '--remount-ro', '/'],
    ...['--', 'prlimit', `--nproc=${limits.processes + SPARE_PROCESSES}`, '--core=0', '--', 'node', GUEST],
  ];
  return { args, contents: Object.values(files) };
}
