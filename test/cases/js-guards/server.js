const express = require('express');
const fs = require('node:fs');
const https = require('node:https');
const path = require('node:path');
const { execSync } = require('node:child_process');

const app = express();
const MAPS = path.resolve('maps');
const SCALES = new Set(['small', 'large']);
const SHEET = /^[A-Z]{2}\d+$/;

const isSheet = (text) => typeof text === 'string' && SHEET.test(text);
const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function requireSheet(text) {
  if (!isSheet(text)) throw new Error('No such sheet');
}

app.get('/plot', (req, res) => {
  const { sheet, scale, copies, title, layer } = req.query;
  if (isSheet(sheet)) execSync(`plot ${sheet}`); // clean: CWE-78
  else execSync(`log ${sheet}`); // expect: CWE-78
  if (/[A-Z]{2}\d+/.test(sheet)) execSync(`plot ${sheet}`); // expect: CWE-78
  if (/^.+\.svg$/.test(sheet)) execSync(`plot ${sheet}`); // expect: CWE-78

  execSync(`plot ${SCALES.has(scale) ? scale : 'small'}`); // clean: CWE-78
  if (scale === 'small' || scale === 'large') execSync(`plot ${scale}`); // clean: CWE-78
  if (scale === 'small' || copies) execSync(`plot ${scale}`); // expect: CWE-78
  if (['roads', 'rivers'].indexOf(layer) !== -1) execSync(`plot ${layer}`); // clean: CWE-78
  if (['roads', 'rivers'].indexOf(layer) === -1) execSync(`plot ${layer}`); // expect: CWE-78
  execSync(`plot -n ${parseInt(copies, 10)}`); // clean: CWE-78
  if (!isNaN(copies)) execSync(`plot -n ${copies}`); // clean: CWE-78
  execSync(`plot ${title.replace(/[^\w ]/g, '')}`); // clean: CWE-78
  execSync(`plot ${title.replace(/[^\w ]/, '')}`); // expect: CWE-78

  execSync(`plot ${escapeHtml(title)}`); // expect: CWE-78
  res.send(`<h1>${escapeHtml(title)}</h1>`); // clean: CWE-79
});

app.get('/index', (req, res) => {
  if (!isSheet(req.query.near)) res.status(400);
  execSync(`index ${req.query.near}`); // expect: CWE-78
  requireSheet(req.query.sheet);
  execSync(`index ${req.query.sheet}`); // clean: CWE-78
  const isKnown = req.query.scale && SCALES.has(req.query.scale);
  if (!isKnown) return res.sendStatus(400);
  execSync(`index ${req.query.scale}`); // clean: CWE-78
});

app.get('/maps', (req, res) => {
  const { name } = req.query;
  const joined = `${MAPS}/${name}`;
  if (joined.startsWith(MAPS)) fs.readFileSync(joined); // expect: CWE-22
  const resolved = path.resolve(MAPS, name);
  if (resolved.startsWith(MAPS + path.sep)) fs.readFileSync(resolved); // clean: CWE-22
  if (!path.relative(MAPS, resolved).startsWith('..')) fs.readFileSync(resolved); // clean: CWE-22
  if (!name.includes('..')) fs.readFileSync(path.join(MAPS, name)); // clean: CWE-22
  if (!name.includes('..')) fs.readFileSync(path.join(MAPS, decodeURIComponent(name))); // expect: CWE-22
  fs.readFileSync(path.join(MAPS, path.basename(name))); // clean: CWE-22
  fs.readFileSync(path.join(MAPS, path.normalize(name))); // expect: CWE-22
  fs.readFileSync(path.join(MAPS, path.normalize(`/${name}`))); // clean: CWE-22
  fs.readFileSync(path.join(MAPS, name.replace(/\.\.\//g, ''))); // expect: CWE-22, expect: CWE-116
  res.end();
});

app.get('/tiles', (req, res) => {
  const { url, id, next } = req.query;
  https.get(`https://tiles.example.com/${id}`); // clean: CWE-918
  https.get(`https://${id}.example.com/`); // expect: CWE-918
  if (new URL(url).hostname === 'tiles.example.com') https.get(url); // clean: CWE-918
  if (url.startsWith('https://tiles.example.com')) https.get(url); // expect: CWE-918
  if (url.startsWith('https://tiles.example.com/')) https.get(url); // clean: CWE-918
  if (/^https:\/\/(a|b)\.example\.com\//.test(url)) https.get(url); // clean: CWE-918
  if (/^https?:\/\/.+/.test(url)) https.get(url); // expect: CWE-918

  if (id) return res.redirect(`/tiles/${id}`); // clean: CWE-601
  if (next.startsWith('/') && !next.startsWith('//')) return res.redirect(next); // clean: CWE-601
  if (next.startsWith('/')) return res.redirect(next); // expect: CWE-601
});

app.get('/legend', (req, res) => {
  if (req.query.plain) return res.type('text/plain').send(req.query.symbol); // clean: CWE-79
  res.send(req.query.symbol); // expect: CWE-79
});

function isBelow(folder, file) {
  const target = path.resolve(folder, file);
  return target === path.resolve(folder) || target.startsWith(path.resolve(folder) + path.sep);
}

app.use((req, res, next) => {
  const overlay = path.join(MAPS, req.query.overlay);
  const file = path.join(MAPS, req.query.file);
  res.locals.file = file;
  res.locals.overlay = overlay;
  if (!isBelow(MAPS, file)) return res.sendStatus(403);
  next();
});

app.delete('/maps', (req, res) => {
  fs.unlinkSync(res.locals.file); // clean: CWE-22
  fs.unlinkSync(res.locals.overlay); // expect: CWE-22
  res.end();
});

app.get('/search', (req, res) => {
  const url = new URL('https://tiles.example.com/');
  url.pathname = req.query.layer;
  url.searchParams.set('q', req.query.place);
  https.get(url.toString()); // clean: CWE-918
  url.hostname = req.query.mirror;
  https.get(url.toString()); // expect: CWE-918

  const layers = req.query.layers.split(',');
  if (layers.some((layer) => !SHEET.test(layer))) return res.sendStatus(400);
  execSync(`plot ${layers.join(' ')}`); // clean: CWE-78
});

const readMap = (name) => fs.readFileSync(path.join(MAPS, name)); // clean: CWE-22
const readEncodedMap = (name) => fs.readFileSync(path.join(MAPS, decodeURIComponent(name))); // expect: CWE-22

app.get('/archive', (req, res) => {
  if (req.query.name.includes('..')) return res.sendStatus(400);
  res.json([readMap(req.query.name), readEncodedMap(req.query.name)]);
});
