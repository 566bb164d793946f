import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { dataFolderAt } from '../../src/platform/data-folder.ts';
import { createEmbedded } from '../../src/platform/database/embedded.ts';
import { cleanUps } from './clean-ups.ts';
import { administer, urlOf } from './postgres.ts';

export const databases = ['embedded', 'postgres'] as const;
export type Database = (typeof databases)[number];

/** Removed when the test file ends. */
export async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'proofline-test-'));
  cleanUps.push(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Creating an embedded database takes seconds, so tests copy an empty one that is kept between runs. */
async function emptyEmbeddedDatabase() {
  const { dependencies } = JSON.parse(await readFile(packagePath('package.json'), 'utf8'));
  const kept = packagePath('node_modules', '.cache', 'proofline', `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(kept)) return kept;
  const own = `${kept}-${randomUUID()}`;
  await createEmbedded(own);
  // Another test file may have got there first.
  await rename(own, kept).catch(() => rm(own, { recursive: true }));
  return kept;
}

/** The settings that point at a new, empty database and data folder. */
export async function newStorage(database: Database): Promise<{ DATA_DIR: string; DATABASE_URL?: string }> {
  const DATA_DIR = await newFolder();
  if (database === 'embedded') {
    await cp(await emptyEmbeddedDatabase(), dataFolderAt(DATA_DIR).database, { recursive: true });
    return { DATA_DIR };
  }
  const [postgres, name] = [inject('postgres'), `test_${randomUUID().replaceAll('-', '')}`];
  await administer(postgres, `create database ${name}`);
  cleanUps.push(() => administer(postgres, `drop database ${name} with (force)`));
  return { DATA_DIR, DATABASE_URL: urlOf(postgres, name) };
}
