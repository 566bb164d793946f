const express = require('express');
const format = require('pg-format');
const mssql = require('mssql');
const oracledb = require('oracledb');
const SQL = require('sql-template-strings');
const { neon } = require('@neondatabase/serverless');
const { promisify } = require('util');
const { better, builtIn, lite, pgp, pool, sql } = require('./clients');

const app = express();
const all = promisify(lite.all).bind(lite);

app.get('/plants/:genus', async (req, res) => {
  const text = `SELECT name FROM plants WHERE genus = '${req.params.genus}'`;
  await (await pool.getConnection()).execute(text); // expect: CWE-89
  await all(text); // expect: CWE-89
  better.prepare(text).all(); // expect: CWE-89
  builtIn.exec(text); // expect: CWE-89
  await pgp.tx((task) => task.any(text)); // expect: CWE-89
  await sql.unsafe(text); // expect: CWE-89
  await new mssql.Request().query(text); // expect: CWE-89
  await (await oracledb.getConnection()).execute(text); // expect: CWE-89
  await neon(process.env.PG_URL).query(text); // expect: CWE-89
  await req.tenant.database.query(text); // expect: CWE-89
  res.end();
});

app.post('/plants', async (req, res) => {
  const { genus } = req.body;
  await pool.query(`SELECT name FROM plants WHERE genus = ${pool.escape(genus)}`); // clean: CWE-89
  await pool.query(SQL`SELECT name FROM plants WHERE genus = ${genus}`); // clean: CWE-89
  await pgp.any(format('SELECT name FROM plants WHERE genus = %L', genus)); // clean: CWE-89
  await pgp.any(format('SELECT name FROM plants ORDER BY %s', genus)); // expect: CWE-89
  await pgp.any('SELECT name FROM plants ORDER BY $1:raw', [genus]); // expect: CWE-89
  await pool.query('INSERT INTO plants SET ?', req.body); // expect: CWE-915
  await pool.query('INSERT INTO plants SET ?', { genus }); // clean: CWE-915
  const [first] = await sql`SELECT name FROM plants WHERE genus = ${genus}`; // clean: CWE-89
  const second = better.prepare('SELECT name FROM plants WHERE genus = ?').get(genus); // clean: CWE-89
  res.send(`<p>${first.name} ${second.name}</p>`); // clean: CWE-79
});
