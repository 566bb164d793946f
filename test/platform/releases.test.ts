import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { dataFolderAt } from '../../src/platform/data-folder.ts';
import { databases, newStorage } from '../support/databases.ts';
import { startTestServer } from '../support/server.ts';

// Each folder holds what the release at that commit stored, and what it then answered. None ever changes.
const RELEASES = join(import.meta.dirname, 'releases');
const ENCRYPTION_KEY = 'the-key-of-the-released-data';
// Their rows expire.
const PASSING = ['tokens', 'github_deliveries'];

/** Loads a release's dump, and gives each table's rows. */
async function restore({ DATA_DIR, DATABASE_URL }, dump: string) {
  const client = DATABASE_URL ? new pg.Client(DATABASE_URL) : new PGlite(dataFolderAt(DATA_DIR).database);
  await client.connect?.();
  await (DATABASE_URL ? client.query(dump) : client.exec(dump));
  const tables = new Map();
  for (const { tablename } of (await client.query("select tablename from pg_tables where schemaname = 'public'"))
    .rows) {
    const { rows } = await client.query(`select to_jsonb(t) as row from ${tablename} t`);
    if (!PASSING.includes(tablename))
      tables.set(
        tablename,
        rows.map(({ row }) => row),
      );
  }
  await (DATABASE_URL ? client.end() : client.close());
  return tables;
}

test.each(readdirSync(RELEASES).flatMap((release) => databases.map((database) => [release, database])))(
  'the data of %s opens whole on %s, and gives the same replies',
  async (release, database) => {
    const read = (name) => readFileSync(join(RELEASES, release, name), 'utf8');
    const storage = await newStorage(database);
    const before = await restore(storage, read('database.sql'));
    cpSync(join(RELEASES, release, 'blobs'), dataFolderAt(storage.DATA_DIR).blobs, { recursive: true });
    const { client, db, close } = await startTestServer({ ...storage, ENCRYPTION_KEY });
    onTestFinished(close);

    expect(before.get('findings').map(({ state }) => state)).toEqual(
      expect.arrayContaining(['open', 'fixed', 'dismissed']),
    );
    for (const [table, rows] of before) {
      const after = (await sql`select to_jsonb(t) as row from ${sql.table(table)} t`.execute(db)).rows.map(
        ({ row }) => row,
      );
      expect(after, table).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
    }
    for (const [path, reply] of Object.entries(JSON.parse(read('replies.json')))) {
      expect(await (await client.fetch(path)).json(), path).toMatchObject(reply);
    }

    const [{ id: project }] = await client.ok(api.projects.list);
    const isOpen = ({ state }) => state === 'open';
    const known = (await client.ok(api.findings.listOfProject, { project })).filter(isOpen);
    const { findings } = await client.scan(project);
    expect(
      findings
        .filter(isOpen)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(known.map(({ id }) => id).sort());
  },
);
