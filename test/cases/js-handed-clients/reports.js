const express = require('express');
const fs = require('fs');
const url = require('url');
const { z } = require('zod');
const Joi = require('joi');
const _ = require('lodash');
const { execSync } = require('child_process');
const knex = require('knex')({ client: 'pg' });

const report = z.object({ id: z.string().uuid(), title: z.string() });
const order = Joi.object({ column: Joi.string().valid('name', 'size'), text: Joi.string() });
const router = express.Router();

router.post('/checked', (req, res) => {
  report.parse(req.body);
  execSync(`report ${req.body.id}`); // clean: CWE-78
  execSync(`report ${req.body.title}`); // expect: CWE-78
  execSync(`report ${req.body.unnamed}`); // expect: CWE-78
});

router.post('/sorted', async (req, res) => {
  const { error } = order.validate(req.body);
  if (error) return res.sendStatus(400);
  await knex.raw(`SELECT * FROM reports ORDER BY ${req.body.column}`); // clean: CWE-89
  await knex.raw(`SELECT * FROM reports WHERE title = '${req.body.text}'`); // expect: CWE-89
});

router.get('/download', async (req, res) => {
  const { query } = url.parse(req.url, true);
  fs.readFileSync(query.file); // expect: CWE-22
  await fetch(query.source); // expect: CWE-918
  res.redirect(query.next); // expect: CWE-601
  const { name } = _.pick(req.query, ['name']);
  execSync(`report ${name}`); // expect: CWE-78
  const rows = await knex('reports').select('id');
  res.send(rows.map((row) => `<a href="/r/${row.id}">${req.query.label}</a>`).join('')); // expect: CWE-79
});
