import fs from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ensureOperator } from '../../src/accounts/operator.ts';
import { tidyEmbedded } from '../../src/platform/database/upkeep.ts';
import { openPlatform, openStorage, type Platform } from '../../src/platform/platform.ts';
import { storable } from '../../src/platform/storable.ts';
import { databases, newFolder, newStorage } from '../support/databases.ts';
import { eventually, testSettings } from '../support/server.ts';

const firstValue = async (db, query) => Object.values((await query.execute(db)).rows[0])[0];

describe.each(databases)('on %s', (database) => {
  let platform: Platform;
  beforeAll(async () => {
    platform = await openPlatform(...testSettings({ ...(await newStorage(database)), LOG_LEVEL: 'silent' }));
  });
  afterAll(() => platform.close());

  test('a bigint is a BigInt, small or large', async () => {
    expect(await firstValue(platform.db, sql`select 7::bigint`)).toBe(7n);
    expect(await firstValue(platform.db, sql`select ${2n ** 62n + 1n}::bigint`)).toBe(2n ** 62n + 1n);
  });

  test('any text can be stored once it is made storable', async () => {
    const unit = fc.oneof(
      fc.constantFrom('\0', '\ud800', '\udc00', '😀', '\\u0000', '"'),
      fc.string({ unit: 'binary' }),
    );
    const roundTrip = fc.asyncProperty(fc.string({ unit }), async (text) => {
      const clean = storable({ [text]: [text] });
      expect(await firstValue(platform.db, sql`select ${JSON.stringify(clean)}::jsonb`)).toEqual(clean);
      expect(await firstValue(platform.db, sql`select ${storable(text)}::text`)).toHaveLength(text.length);
    });
    await fc.assert(roundTrip, { seed: 1 });
    expect(storable('a😀\0\ud83d')).toBe('a😀\uFFFD\uFFFD');
  });

  test('a job exists only if its transaction commits, and is tried again when it fails', async () => {
    const { db, queue } = platform;
    const rolledBack = db.transaction().execute(async (tx) => {
      await queue.send(tx, 'scan.run', { scanId: 'rolled-back' });
      throw new Error('changed my mind');
    });
    await expect(rolledBack).rejects.toThrow('changed my mind');
    await db.transaction().execute((tx) => queue.send(tx, 'scan.run', { scanId: 'committed' }));

    const seen = [];
    await queue.work('scan.run', 1, async ({ scanId }) => {
      if (seen.push(scanId) === 1) throw new Error('first try');
    });
    await eventually(() => expect(seen).toEqual(['committed', 'committed']));
  });

  test('data survives a reopening, and data from a newer release is refused', async () => {
    const settings = testSettings(await newStorage(database));
    const first = await openStorage(...settings);
    const operator = await ensureOperator(first.db);
    await first.close();

    const second = await openStorage(...settings);
    expect(await ensureOperator(second.db)).toBe(operator);
    await sql`insert into kysely_migration values ('9999-future', '2999-01-01T00:00:00.000Z')`.execute(second.db);
    await second.close();
    await expect(openStorage(...settings)).rejects.toThrow('written by a newer Proofline');
  });
});

describe('the embedded database', () => {
  let platform: Platform;
  let settings: ReturnType<typeof testSettings>;
  beforeAll(async () => {
    const DATA_DIR = await newFolder();
    for (const leftover of ['database.new', 'tmp']) {
      await mkdir(join(DATA_DIR, leftover));
      await writeFile(join(DATA_DIR, leftover, 'PG_VERSION'), 'cut short');
    }
    settings = testSettings({ DATA_DIR });
    platform = await openPlatform(...settings);
  });
  afterAll(() => platform.close());

  test('is created over what a killed first start left', async () => {
    expect(await readdir(settings[0].DATA_DIR)).toEqual([
      'blobs',
      'cache',
      'database',
      'encryption-key',
      'lock',
      'tmp',
    ]);
    expect(await readdir(platform.folder.scratch)).toEqual([]);
  });

  test('is never opened twice', async () => {
    await expect(openStorage(...settings)).rejects.toThrow('Another Proofline is using');
  });

  test('syncs its log to disk before a commit returns', async () => {
    const synced = new Set();
    const { fsyncSync } = fs;
    const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
      synced.add(fs.fstatSync(fd).ino);
      fsyncSync(fd);
    });
    onTestFinished(() => spy.mockRestore());

    await platform.db.insertInto('organisations').values({ name: 'Durable' }).execute();
    const log = await firstValue(platform.db, sql`select pg_walfile_name(pg_current_wal_lsn())`);
    expect(synced).toContain(fs.statSync(join(platform.folder.database, 'pg_wal', log)).ino);
  });

  test('lets the event loop run between queries', async () => {
    let turns = 0;
    for (let query = 0; query < 5; query++) {
      setImmediate(() => turns++);
      await platform.db.selectFrom('users').select('id').execute();
    }
    expect(turns).toBe(5);
  });

  test('gives space back and checkpoints when tidied', async () => {
    const { db } = platform;
    await sql`create table churn as select generate_series(1, 20000) as n`.execute(db);
    await sql`delete from churn`.execute(db);
    const checkpoint = sql`select checkpoint_lsn::text from pg_control_checkpoint()`;
    const before = await firstValue(db, checkpoint);

    await tidyEmbedded(db);
    expect(await firstValue(db, sql`select pg_relation_size('churn')`)).toBe(0n);
    expect(await firstValue(db, checkpoint)).not.toBe(before);
  });
});

describe('PostgreSQL', () => {
  test('takes several processes starting at once', async () => {
    const settings = testSettings(await newStorage('postgres'));
    const platforms = await Promise.all([1, 2, 3].map(() => openPlatform(...settings)));
    const operators = await Promise.all(platforms.map(({ db }) => ensureOperator(db)));
    await Promise.all(platforms.map(({ close }) => close()));
    expect(new Set(operators).size).toBe(1);
  });

  test('is used again after its connections are cut', async () => {
    const { db, close } = await openStorage(...testSettings(await newStorage('postgres')));
    onTestFinished(close);
    const cutAll = sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database()`;
    await expect(db.transaction().execute((tx) => cutAll.execute(tx))).rejects.toThrow();
    await eventually(async () => expect(await firstValue(db, sql`select 1`)).toBe(1));
  });

  test('is named when it refuses', async () => {
    const storage = await newStorage('postgres');
    const DATABASE_URL = storage.DATABASE_URL.replace(/test_\w+/, 'absent');
    await expect(openStorage(...testSettings({ ...storage, DATABASE_URL }))).rejects.toThrow(
      'Can\'t use the database in DATABASE_URL: database "absent" does not exist',
    );
  });
});
