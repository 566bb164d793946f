const express = require('express');
const Joi = require('joi');
const { z } = require('zod');
const { exec } = require('node:child_process');

const byJoi = Joi.object({ page: Joi.number() });
const byZod = z.object({ page: z.number() });
const app = express();

app.post('/ignored', (req) => {
  byJoi.validate(req.body);
  byZod.safeParse(req.body);
  exec(`print ${req.body.page}`); // expect: CWE-78
});

app.post('/logged', (req) => {
  if (!byZod.safeParse(req.body).success) console.warn('bad page');
  exec(`print ${req.body.page}`); // expect: CWE-78
});

app.post('/joi', (req, res) => {
  const { error } = byJoi.validate(req.body);
  if (error) return res.sendStatus(400);
  exec(`print ${req.body.page}`); // clean: CWE-78
});

app.post('/zod', async (req, res) => {
  const result = await byZod.safeParseAsync(req.body);
  if (result.success === false) return res.sendStatus(400);
  exec(`print ${req.body.page}`); // clean: CWE-78
});

app.post('/zod-error', (req, res) => {
  if (byZod.safeParse(req.body).error !== undefined) return res.sendStatus(400);
  exec(`print ${req.body.page}`); // clean: CWE-78
});
