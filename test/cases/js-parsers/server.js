const _ = require('lodash');
const express = require('express');
const libxml = require('libxmljs2');
const objectPath = require('object-path');
const qs = require('qs');
const serialize = require('node-serialize');
const yaml = require('js-yaml');

const app = express();
const settings = {};

app.post('/import', (req, res) => {
  const { text } = req.body;
  serialize.unserialize(Buffer.from(req.cookies.basket, 'base64').toString()); // expect: CWE-502
  yaml.load(text, { schema: yaml.DEFAULT_FULL_SCHEMA }); // expect: CWE-502
  yaml.load(text, { schema: yaml.JSON_SCHEMA }); // clean: CWE-502
  libxml.parseXml(text, { noent: true }); // expect: CWE-611
  libxml.parseXml(text, { noent: false }); // clean: CWE-611
  libxml.parseXml(text); // clean: CWE-611
  res.redirect(req.query.next); // expect: CWE-601
  res.redirect(`/imports?${qs.stringify(req.query)}`); // clean: CWE-601
});

app.put('/settings/:key', (req, res) => {
  _.merge(settings, req.body); // expect: CWE-1321
  _.merge({}, { theme: req.params.key }); // clean: CWE-1321
  _.merge({}, req.params); // clean: CWE-1321
  _.set({}, req.params.key, true); // expect: CWE-1321
  _.set({}, 'theme', req.params.key); // clean: CWE-1321
  objectPath.set({}, req.params.key, true); // expect: CWE-1321
  res.end();
});
