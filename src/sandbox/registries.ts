import { execFile } from 'node:child_process';
import { SandboxError } from './sandbox.ts';

const PUBLIC_NPM = 'https://registry.npmjs.org/';
const PUBLIC_PIP = 'https://pypi.org/simple';
const ASK_TIMEOUT_MS = 15_000;

/** Hosts that a public registry, or the lockfiles written against it, send clients to. */
const companions: Record<string, string[]> = {
  'https://registry.npmjs.org': ['https://registry.yarnpkg.com'],
  'https://pypi.org': ['https://files.pythonhosted.org'],
};

export interface Registries {
  npm: string;
  /** The main index first. */
  pip: string[];
  /** The origins that an install may reach. */
  allowed: string[];
  /** Files of certificates that the machine trusts besides the system's. */
  certificateFiles: string[];
}

type Environment = Record<string, string | undefined>;

/** Runs outside any project, so that a scanned repository's own `.npmrc` has no say. */
function ask(program: string, args: string[], env: Environment): Promise<string> {
  return new Promise((resolve) => {
    execFile(program, args, { cwd: '/', env, timeout: ASK_TIMEOUT_MS }, (error, stdout) =>
      resolve(error ? '' : stdout),
    );
  });
}

/** The machine's own login to a registry must not reach scanned code. */
function withoutLogin(typed: string): string | undefined {
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) return undefined;
  return Object.assign(new URL(typed), { username: '', password: '' }).href;
}

function pipSetting(listing: string, key: string): string[] {
  const values = [':env:', 'install', 'global'].map(
    (section) => new RegExp(`^${section}\\.${key}='(.*)'$`, 'm').exec(listing)?.[1],
  );
  return (values.find(Boolean) ?? '').split(/\s+|\\n/).filter(Boolean);
}

function parseAllowed(typed: string): string {
  const url = withoutLogin(typed.includes('://') ? typed : `https://${typed}`);
  if (url) return url;
  throw new SandboxError('SANDBOX_REGISTRIES must list hosts or http(s) URLs, with commas between them.');
}

/** What the machine's own npm and pip use, or else the public registries. */
export async function readRegistries(env: Environment): Promise<Registries> {
  const [npmListing, pipListing] = await Promise.all([
    // `npm config get` refuses to show a registry whose address holds a login.
    ask('npm', ['config', 'list', '--long', '--global', '--no-update-notifier'], env),
    ask('python3', ['-I', '-m', 'pip', 'config', 'list'], env),
  ]);
  const npm = withoutLogin(/^registry = "(.*)"/m.exec(npmListing)?.[1] ?? '') ?? PUBLIC_NPM;
  const [index = PUBLIC_PIP] = pipSetting(pipListing, 'index-url');
  const pip = [index, ...pipSetting(pipListing, 'extra-index-url')].flatMap((url) => withoutLogin(url) ?? []);
  const listed = (env.SANDBOX_REGISTRIES ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseAllowed);
  const origins = (listed.length > 0 ? listed : [npm, ...pip]).map((url) => new URL(url).origin);
  const certificates = [env.NODE_EXTRA_CA_CERTS, env.SSL_CERT_FILE, ...pipSetting(pipListing, 'cert')];
  return {
    npm,
    pip,
    allowed: [...new Set(origins.flatMap((origin) => [origin, ...(companions[origin] ?? [])]))],
    certificateFiles: [...new Set(certificates.flatMap((file) => file || []))],
  };
}
