import { readFile } from 'node:fs/promises';
import { rootCertificates } from 'node:tls';
import type { RegistryCredential } from '../../core/deployment.ts';
import type { Registries } from '../registries.ts';
import type { Box } from '../sandbox.ts';
import { createRegistryProxy } from './registry-proxy.ts';

// Nothing in /tmp is carried over to the app's box.
const NPMRC = '/tmp/install/npmrc';
const NETRC = '/tmp/install/netrc';
const CERTIFICATES = '/tmp/install/certificates.pem';
const SYSTEM_CERTIFICATES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];

/** Only the certificates: such a file may hold a private key too. */
async function trustedCertificates(files: string[]): Promise<string> {
  const texts = await Promise.all(
    [...SYSTEM_CERTIFICATES, ...files].map((file) => readFile(file, 'utf8').catch(() => '')),
  );
  const found = texts.join('\n').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  return `${[...new Set(found ?? rootCertificates)].join('\n')}\n`;
}

export function basicAuth({ username = '__token__', token }: RegistryCredential): string {
  return Buffer.from(`${username}:${token}`).toString('base64');
}

function npmLogin(credential: RegistryCredential): string {
  const { host, pathname } = new URL(credential.url);
  const scope = `//${host}${pathname.replace(/\/?$/, '/')}`;
  return credential.username
    ? `${scope}:_auth=${basicAuth(credential)}\n`
    : `${scope}:_authToken=${credential.token}\n`;
}

function netrcLogin({ url, username = '__token__', token }: RegistryCredential): string {
  return `machine ${new URL(url).hostname} login ${username} password ${token}\n`;
}

/** Gives a box its way to the registries, and returns the variables that point package managers there. */
export async function connectRegistries(
  box: Box,
  registries: Registries,
  credentials: RegistryCredential[],
  onRefused: (host: string) => void,
): Promise<Record<string, string>> {
  const proxy = `http://127.0.0.1:${await box.listen(0, createRegistryProxy(registries.allowed, onRefused))}`;
  await box.writeFile(NPMRC, [`registry=${registries.npm}\n`, ...credentials.map(npmLogin)].join(''));
  await box.writeFile(NETRC, credentials.map(netrcLogin).join(''));
  await box.writeFile(CERTIFICATES, await trustedCertificates(registries.certificateFiles));

  const [index = '', ...extraIndexes] = registries.pip;
  const each = (value: string, ...names: string[]) => Object.fromEntries(names.map((name) => [name, value]));
  return {
    ...each(proxy, 'HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy', 'YARN_HTTP_PROXY', 'YARN_HTTPS_PROXY'),
    ...each(CERTIFICATES, 'NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'PIP_CERT', 'REQUESTS_CA_BUNDLE'),
    ...each(index, 'PIP_INDEX_URL', 'UV_DEFAULT_INDEX'),
    ...(extraIndexes.length > 0 && each(extraIndexes.join(' '), 'PIP_EXTRA_INDEX_URL', 'UV_INDEX')),
    ...each('false', 'npm_config_audit', 'npm_config_fund'),
    ...each('1', 'PIP_NO_CACHE_DIR', 'PIP_DISABLE_PIP_VERSION_CHECK', 'PIP_NO_INPUT', 'UV_NO_CACHE'),
    // Browsers for the project's own tests come from hosts that are no registry.
    ...each('1', 'PUPPETEER_SKIP_DOWNLOAD', 'PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD'),
    YARN_NPM_REGISTRY_SERVER: registries.npm,
    CYPRESS_INSTALL_BINARY: '0',
    XDG_CACHE_HOME: '/tmp/cache',
    npm_config_cache: '/tmp/cache/npm',
    npm_config_userconfig: NPMRC,
    NETRC,
    ...Object.fromEntries(credentials.flatMap(({ variable, token }) => (variable ? [[variable, token]] : []))),
  };
}
