import { expect, test } from 'vitest';
import { analyseFiles } from './support.ts';

const inExpress = (setup: string, work: string) => `${setup}
async function work() { ${work} }
require('express')().post('/', () => work());`;
const inFlask = (setup: string, ...work: string[]) => `from flask import Flask
${setup}
def work():
${work.map((line) => `    ${line}\n`).join('')}
@Flask(__name__).post("/")
def handle():
    work()
`;

// Each reads hives and writes visits, through a call.
const apps = {
  'prisma.js': inExpress(
    "const db = new (require('@prisma/client').PrismaClient)();",
    'db.hive.findMany(); db.visit.create({});',
  ),
  'mongoose.js': inExpress(
    "const { model } = require('mongoose'); const A = model('Hive', {}), B = model('Visit', {});",
    'await A.findById(1).lean(); await new B({}).save();',
  ),
  'mongodb.js': inExpress(
    "const db = new (require('mongodb').MongoClient)().db(); const log = db.collection('visits');",
    "db.collection('hives').find(); log.findOneAndUpdate({}, {});",
  ),
  'sequelize.js': inExpress(
    "const { Model, Sequelize } = require('sequelize'); class Hive extends Model {} const B = new Sequelize().define('visit');",
    'Hive.findAll(); B.destroy({});',
  ),
  'knex.js': inExpress(
    "const db = require('knex')({});",
    "db('hives as h').first(); db('visits').where({ id: 1 }).del();",
  ),
  'kysely.js': inExpress(
    "const db = new (require('kysely').Kysely)();",
    "db.selectFrom('hives'); db.insertInto('visits');",
  ),
  'drizzle.js': inExpress(
    "import { drizzle } from 'drizzle-orm/node-postgres'; import { pgTable } from 'drizzle-orm/pg-core';\nconst db = drizzle(), a = pgTable('hives', {}), b = pgTable('visits', {});",
    'db.select().from(a); db.insert(b).values({});',
  ),
  'pg.js': inExpress(
    "const db = new (require('pg').Pool)(); const ADD = 'INSERT INTO visits(day) VALUES ($1) ON CONFLICT DO UPDATE SET day = 1';",
    `db.query('with late as (select 1 from "hives") select * from late'); db.query(ADD); show('Select one from the list');`,
  ),
  'nest.ts': `import { Controller, Post } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
class Hive {}
class Visit {}
@Controller() class Yard {
  constructor(@InjectRepository(Hive) private a, @InjectRepository(Visit) private b) {}
  @Post() add() { this.a.findOneBy({}); this.b.save({}); }
}`,
  'alchemy.py': inFlask(
    'from flask_sqlalchemy import SQLAlchemy\ndb = SQLAlchemy()\nclass Hive(db.Model): pass\nclass Visit(db.Model): pass',
    'Hive.query.filter_by(id=1).first()',
    'db.session.add(Visit())',
  ),
  'orm.py': inFlask(
    'from django.db import models\nclass Hive(models.Model): pass\nclass Visit(models.Model): pass',
    'Hive.objects.get(pk=1)',
    'Visit.objects.filter(pk=1).delete()',
  ),
  'mongo.py': inFlask(
    'import pymongo\ndb = pymongo.MongoClient().yard',
    'db.hives.find_one()',
    'db["visits"].insert_one({})',
  ),
  'sql.py': inFlask(
    'import sqlite3',
    'sqlite3.connect("a").execute(f"DELETE FROM visits WHERE hive IN (SELECT {a} FROM hives)")',
  ),
};

test('lists the data that each route reads and writes', async () => {
  const { routes } = await analyseFiles(apps);
  const found = routes.map(({ handler, data }) => [
    handler.location.file,
    data.map(({ name, access }) => `${access} ${name.toLowerCase().replace(/s$/, '')}`).join(', '),
  ]);
  expect(Object.fromEntries(found)).toEqual(
    Object.fromEntries(Object.keys(apps).map((file) => [file, 'read hive, write visit'])),
  );
});

test('says which guard a route lacks, what it reaches, and who calls a function', async () => {
  const { routes, map } = await analyseFiles(
    {
      'app.js': `const { weigh, signedIn } = require('./yard');
const app = require('express')();
app.get('/hives', signedIn, parseBody, () => {});
app.put('/hives', signedIn, parseBody, () => {});
app.delete('/hives', function remove() { weigh(); });`,
      'yard.js': `exports.signedIn = function signedIn() {};
exports.weigh = function weigh() {
  [1].map(round);
};
function round() {}`,
    },
    { withMap: true },
  );
  expect(routes.map(({ missingGuards }) => missingGuards)).toEqual([[], [], ['signedIn']]);
  const reach = routes.map((route) =>
    map?.reachOf(route).map(({ file, line, endLine }) => `${file}:${line}-${endLine}`),
  );
  expect(reach).toEqual([
    ['app.js:3-3', 'yard.js:1-1'],
    ['app.js:4-4', 'yard.js:1-1'],
    ['app.js:5-5', 'yard.js:2-4', 'yard.js:5-5'],
  ]);
  expect(map?.callersOf('weigh')).toEqual([{ name: 'remove', file: 'app.js', line: 5, endLine: 5 }]);
});
