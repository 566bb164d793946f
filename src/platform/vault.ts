import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Settings } from './settings.ts';
import { syncToDisk } from './sync-to-disk.ts';

/** Encrypts secrets for the database. A value opens only under the label that it was sealed with. */
export interface Vault {
  seal(label: string, secret: string): string;
  /** Undefined if it was sealed with another key or label, or has been altered. */
  open(label: string, sealed: string): string | undefined;
  /** A key for one purpose, the same in every process. */
  keyFor(purpose: string): string;
}

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

async function keptKey(path: string): Promise<string> {
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
    // Unlike a rename, a link fails if another process got there first.
    await link(draft, path)
      .catch((error) => {
        if (!existsSync(path)) throw error;
      })
      .finally(() => rm(draft));
    await syncToDisk(dirname(path));
  }
  const key = (await readFile(path, 'utf8')).trim();
  if (!key) throw new Error(`${path} is empty. Restore it from a backup, or delete it to get a new key.`);
  return key;
}

/** Without ENCRYPTION_KEY, a random key is kept in the data folder. */
export async function openVault({ ENCRYPTION_KEY, DATA_DIR }: Settings): Promise<Vault> {
  const material = ENCRYPTION_KEY ?? (await keptKey(join(DATA_DIR, 'encryption-key')));
  const key = Buffer.from(hkdfSync('sha256', material, '', 'proofline vault', 32));
  return {
    keyFor: (purpose) => Buffer.from(hkdfSync('sha256', material, '', `proofline key: ${purpose}`, 32)).toString('hex'),
    seal(label, secret) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(label));
      const text = Buffer.concat([cipher.update(secret), cipher.final()]);
      return [FORMAT, ...[nonce, cipher.getAuthTag(), text].map((part) => part.toString('base64url'))].join('.');
    },
    open(label, sealed) {
      const [format, ...parts] = sealed.split('.');
      const [nonce, tag, text] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (format !== FORMAT || !nonce || !tag || !text) return undefined;
      try {
        const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: 16 });
        decipher.setAAD(Buffer.from(label)).setAuthTag(tag);
        return Buffer.concat([decipher.update(text), decipher.final()]).toString();
      } catch {
        return undefined;
      }
    },
  };
}
