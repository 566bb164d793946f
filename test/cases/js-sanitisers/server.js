const DOMPurify = require('isomorphic-dompurify');
const escapeHtml = require('escape-html');
const escapeRegExp = require('escape-string-regexp');
const express = require('express');
const he = require('he');
const escape = require('lodash/escape');
const sanitizeHtml = require('sanitize-html');
const validator = require('validator');
const isUUID = require('validator/lib/isUUID');
const { exec } = require('child_process');

const app = express();

app.get('/greet', (req, res) => {
  const { name } = req.query;
  res.send(`<p>${escapeHtml(name)} ${escape(name)} ${he.encode(name)} ${validator.escape(name)}</p>`); // clean: CWE-79
  res.send(DOMPurify.sanitize(name) + sanitizeHtml(name)); // clean: CWE-79
  res.send(`<p>${he.decode(escapeHtml(name))}</p>`); // expect: CWE-79
  res.send(`<p>${validator.trim(name)}</p>`); // expect: CWE-79
  exec(`greet ${escapeHtml(name)}`); // expect: CWE-78
  new RegExp(name); // expect: CWE-1333
  new RegExp(escapeRegExp(name)); // clean: CWE-1333
});

app.get('/jobs/:id', (req, res) => {
  const { id } = req.params;
  if (validator.isInt(id)) exec(`job ${id}`); // clean: CWE-78
  if (isUUID(id)) exec(`job ${id}`); // clean: CWE-78
  if (validator.isLength(id, { max: 40 })) exec(`job ${id}`); // expect: CWE-78
  res.end();
});
