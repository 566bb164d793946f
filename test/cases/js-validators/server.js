const _ = require('lodash');
const assert = require('node:assert');
const async = require('async');
const express = require('express');
const invariant = require('tiny-invariant');
const Joi = require('joi');
const pMap = require('p-map');
const uuid = require('uuid');
const v = require('valibot');
const yup = require('yup');
const { exec } = require('node:child_process');

const app = express();
const withJoi = Joi.object({ title: Joi.string().required(), format: Joi.string().valid('png', 'jpg').required() });
const withYup = yup.object().shape({ title: yup.string().max(80), size: yup.number().required() });
const withValibot = v.object({ title: v.pipe(v.string(), v.trim()), id: v.pipe(v.string(), v.uuid(), v.trim()) });

app.post('/joi', (req, res) => {
  const { value } = withJoi.validate(req.body);
  exec(`render ${value.title}`); // expect: CWE-78
  exec(`render ${value.format}`); // clean: CWE-78
});

app.post('/yup', async (req, res) => {
  const job = await withYup.validate(req.body);
  exec(`render ${job.title}`); // expect: CWE-78
  exec(`render ${job.size}`); // clean: CWE-78
});

app.post('/valibot', (req, res) => {
  const job = v.parse(withValibot, req.body);
  exec(`render ${job.title}`); // expect: CWE-78
  exec(`render ${job.id}`); // clean: CWE-78
});

app.post('/asserted', (req, res) => {
  const { id, format, title } = req.body;
  assert(uuid.validate(id));
  invariant(['png', 'jpg'].includes(format), 'Unknown format');
  assert.ok(title);
  exec(`render ${id} ${format}`); // clean: CWE-78
  exec(`render ${title}`); // expect: CWE-78
});

app.post('/batch', async (req, res) => {
  _.each(_.uniq(req.body.files), (file) => exec(`render ${file}`)); // expect: CWE-78
  async.eachLimit(req.body.files, 2, (file, done) => exec(`render ${file}`, done)); // expect: CWE-78
  await pMap(req.body.files, (file) => exec(`render ${file}`)); // expect: CWE-78
  exec(`render ${_.get(req.body, 'file.name')}`); // expect: CWE-78
});
