import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings } from '../../src/platform/settings.ts';
import { openVault } from '../../src/platform/vault.ts';
import { folderWith } from '../support/files.ts';

test('processes that start together agree on one key, which only their user can read', async () => {
  const settings = parseSettings({ DATA_DIR: folderWith() });
  const [one, other] = await Promise.all([openVault(settings), openVault(settings)]);
  expect(other.open('label', one.seal('label', 'é secret'))).toBe('é secret');
  expect(readdirSync(settings.DATA_DIR)).toEqual(['encryption-key']);
  expect(statSync(join(settings.DATA_DIR, 'encryption-key')).mode & 0o777).toBe(0o600);
});

test('a value opens only unaltered, with its key and its label', async () => {
  const vaultOf = (key: string) => openVault(parseSettings({ ENCRYPTION_KEY: key.repeat(32) }));
  const [vault, other] = [await vaultOf('a'), await vaultOf('b')];
  const sealed = vault.seal('label', 'a secret');
  expect(vault.seal('label', 'a secret')).not.toBe(sealed);
  const attempts = [other.open('label', sealed), vault.open('other', sealed), vault.open('label', sealed.slice(0, -2))];
  expect(attempts).toEqual([undefined, undefined, undefined]);
});
