import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings, parseSettings, publicUrlOf } from '../../src/platform/settings.ts';
import { newFolder } from '../support/databases.ts';

test('with nothing set, the server is local and embedded', () => {
  const settings = parseSettings({ DATABASE_URL: '', PORT: ' ' });
  expect(settings).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    DATA_DIR: resolve('.proofline'),
    GIT_ALLOWED_HOSTS: [],
  });
  expect(settings.DATABASE_URL).toBeUndefined();
});

test.each([
  ['PORT', 'eighty', 'PORT must be a whole number from 0 to 65535.'],
  ['PORT', '70000', 'PORT must be a whole number from 0 to 65535.'],
  ['PUBLIC_URL', 'scans.example.com', 'PUBLIC_URL must be an http or https address'],
  ['PUBLIC_URL', 'https://example.com/proofline', 'with no path'],
  ['GIT_ALLOWED_HOSTS', 'https://git.example.com', 'GIT_ALLOWED_HOSTS must list hosts'],
  ['LOG_LEVEL', 'loud', 'LOG_LEVEL must be debug'],
])('%s=%s is refused', (name, value, message) => {
  expect(() => parseSettings({ [name]: value })).toThrow(message);
});

test('every problem is named at once, and no value is quoted', () => {
  expect(() => parseSettings({ DATABASE_URL: 'mysql://app:secret@db', BOOTSTRAP_TOKEN: 'a secret' })).toThrow(
    new Error('DATABASE_URL must start with postgres://.\nBOOTSTRAP_TOKEN must be printable ASCII with no spaces.'),
  );
});

test('a .env saved on Windows is read, and the environment wins over it', async () => {
  const file = join(await newFolder(), '.env');
  await writeFile(
    file,
    '\uFEFFPORT=4000\r\n# hosts\r\nGIT_ALLOWED_HOSTS="Git.Example.com, 10.0.0.5:8443"\r\nHOST=::1\r\n',
  );
  expect(loadSettings({ HOST: '0.0.0.0' }, file)).toMatchObject({
    PORT: 4000,
    HOST: '0.0.0.0',
    GIT_ALLOWED_HOSTS: ['git.example.com', '10.0.0.5:8443'],
  });
});

test.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ HOST: '0.0.0.0', PORT: '81' }, 'http://localhost:81'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://Scans.example.com/' }, 'https://scans.example.com'],
])('the public address of %j is %s', (environment, url) => {
  expect(publicUrlOf(parseSettings(environment))).toBe(url);
});
