import { eq, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import express from 'express';
import Redis from 'ioredis';
import createKnex from 'knex';
import { Kysely, sql as kyselySql } from 'kysely';
import { Bed, type Plants, Prisma, source } from './stores';

const knex = createKnex({ client: 'pg' });
const db = drizzle(process.env.DATABASE_URL);
const kysely = new Kysely({});
const prisma = new Prisma();
const redis = new Redis();

export function serve(plants: Plants, table) {
  const app = express();
  app.get('/plants/:genus', async (req, res) => {
    const { genus } = req.params;
    await knex.transaction((trx) => trx.raw(`SELECT * FROM plants WHERE genus = '${genus}'`)); // expect: CWE-89
    await Bed.query().select('id').orderByRaw(genus); // expect: CWE-89
    await db.execute(sql`SELECT * FROM plants ORDER BY ${sql.raw(genus)}`); // expect: CWE-89
    await kyselySql.raw(`SELECT ${genus}`).execute(kysely); // expect: CWE-89
    await source.manager.query(`SELECT ${genus}`); // expect: CWE-89
    await redis.eval(`return redis.call('GET', '${genus}')`, 0); // expect: CWE-94
    const found = [
      await plants.search(genus),
      await knex('plants').whereRaw('genus = ?', [genus]).first(), // clean: CWE-89
      await db.select().from(table).where(eq(table.genus, genus)),
      await db.execute(sql`SELECT * FROM plants WHERE genus = ${genus}`), // clean: CWE-89
      await kysely.selectFrom('plants').where('genus', '=', genus).execute(),
      await prisma.plant.count({ where: { genus } }),
      await redis.get(genus),
    ];
    res.redirect(found.join()); // clean: CWE-601
  });

  app.post('/plants', async (req, res) => {
    await knex('plants').insert(req.body); // expect: CWE-915
    await db.insert(table).values(req.body); // expect: CWE-915
    await source.getRepository('Plant').save(req.body); // expect: CWE-915
    await prisma.plant.create({ data: req.body }); // expect: CWE-915
    await prisma.plant.create({ data: { name: req.body.name } }); // clean: CWE-915
    await prisma.plant.findMany({ where: req.body.filter }); // expect: CWE-943
    res.end();
  });
}
