const express = require('express');

const app = express();
const settings = {};
const bare = Object.create(null);
const FORBIDDEN = ['__proto__', 'constructor', 'prototype'];

function merge(target, source) {
  for (const key in source) {
    if (!source.hasOwnProperty(key)) continue;
    if (typeof source[key] === 'object') merge(target[key], source[key]);
    else target[key] = source[key]; // expect: CWE-1321
  }
}

function mergeSafely(target, source) {
  for (const key of Object.keys(source)) {
    if (FORBIDDEN.includes(key)) continue;
    if (typeof source[key] === 'object') mergeSafely(target[key], source[key]);
    else target[key] = source[key]; // clean: CWE-1321
  }
}

function setAt(object, path, value) {
  const keys = path.split('.');
  let current = object;
  for (let index = 0; index < keys.length - 1; index++) current = current[keys[index]];
  current[keys[keys.length - 1]] = value; // expect: CWE-1321
}

app.post('/settings', (req, res) => {
  const { section, name, value } = req.body;
  merge(settings, req.body);
  mergeSafely(settings, req.body);
  setAt(settings, name, value);
  settings[section][name] = value; // expect: CWE-1321
  bare[section][name] = value; // clean: CWE-1321
  if (Object.hasOwn(settings, section)) settings[section][name] = value; // clean: CWE-1321
  settings[name] = value; // clean: CWE-1321
  res.end();
});
