import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { parseSettings } from '../../src/platform/settings.ts';

const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const pem = privateKey.export({ type: 'pkcs1', format: 'pem' }) as string;
const app = { APP_ID: '7', PRIVATE_KEY: pem, WEBHOOK_SECRET: 'secret' };

test.each([
  ['as it is', pem],
  ['saved on Windows', `\uFEFF${pem.replaceAll('\n', '\r\n')}`],
  ['with escaped line ends', pem.replaceAll('\n', '\\n')],
  ['pasted on one line', pem.replaceAll('\n', ' ')],
  ['in base64', btoa(pem)],
])('a private key is read %s', (_how, PRIVATE_KEY) => {
  expect(parseSettings({ ...app, PRIVATE_KEY }).PRIVATE_KEY).toBe(privateKey.export({ type: 'pkcs8', format: 'pem' }));
});

test.each([
  [{ ...app, PRIVATE_KEY: pem.slice(0, 200) }, 'PRIVATE_KEY must be the contents'],
  [{ ...app, WEBHOOK_SECRET: '' }, 'WEBHOOK_SECRET must be set, since APP_ID is.'],
  [{ ...app, WEBHOOK_SECRET: 'development' }, 'WEBHOOK_SECRET must not be'],
  [{ ...app, APP_ID: 'Iv1.abc' }, 'APP_ID must be the number'],
  [{ ...app, GITHUB_CLIENT_ID: 'id' }, 'GITHUB_CLIENT_SECRET must be set'],
  [{ GITHUB_URL: 'github.example.test' }, 'GITHUB_URL must be an http or https address'],
  [{ GITHUB_ACCOUNTS: 'acme/shop' }, 'GITHUB_ACCOUNTS must list'],
  [{ GITHUB_ACCOUNTS: ',' }, 'GITHUB_ACCOUNTS must list'],
  [{ BETA_GATE: 'maybe' }, 'BETA_GATE must be true or false'],
])('bad settings are named: %#', (settings, message) => {
  expect(() => parseSettings(settings)).toThrow(message);
});
