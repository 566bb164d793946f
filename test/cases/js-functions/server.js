const express = require('express');
const { exec } = require('node:child_process');
const { promisify } = require('node:util');

const app = express();
const run = promisify(exec);

const quoted = (text) => `"${text}"`;
const withTide = (name, use) => use(`tide-${name}`);
const later = (value) => new Promise((resolve) => setTimeout(() => resolve(value), 10));
const logged = (action) => (...args) => action(...args);
const moor = logged((berth) => exec(`moor ${berth}`)); // expect: CWE-78
const refuel = logged((pump) => exec(`refuel ${pump}`)); // clean: CWE-78
const boatOf = (req) => req.params.boat;

function hail(channel, boat) {
  exec(`radio --channel ${channel}`); // clean: CWE-78
  exec(`radio --to ${boat}`); // expect: CWE-78
}

function chart(...marks) {
  exec(`chart ${marks[0]}`); // clean: CWE-78
  exec(`chart ${marks.join(' ')}`); // expect: CWE-78
}

function sound(depth, line) {
  return depth === 0 ? line : sound(depth - 1, `${line}-`);
}

app.get('/boats/:boat', async (req, res) => {
  await run(`find ${quoted(boatOf(req))}`); // expect: CWE-78
  await run(`find ${quoted('dinghy')}`); // clean: CWE-78

  withTide(req.query.port, (file) => exec(`cat ${file}`)); // expect: CWE-78
  withTide('home', (file) => exec(`cat ${file}`)); // clean: CWE-78
  exec(withTide(req.query.port, (file) => `wc ${file}`)); // expect: CWE-78

  later(req.query.port).then((port) => exec(`ping ${port}`)); // expect: CWE-78
  later('home').then((port) => exec(`ping ${port}`)); // clean: CWE-78
  const [port, home] = await Promise.all([later(req.query.port), later('home')]);
  exec(`ping ${port}`); // expect: CWE-78
  exec(`ping ${home}`); // clean: CWE-78

  moor(req.query.berth);
  refuel('diesel');
  hail.bind(null, '16')(req.query.to);
  chart('origin', req.query.mark);
  exec(sound(3, req.query.line)); // expect: CWE-78
  res.end();
});

app.post('/logbook', (req, res) => {
  let entry = '';
  req.on('end', () => exec(`log ${entry}`)); // expect: CWE-78
  req.on('data', (chunk) => {
    entry += chunk;
  });

  const crew = [];
  req.query.crew.split(',').forEach((name) => crew.push(name.trim()));
  exec(`muster ${crew.join(' ')}`); // expect: CWE-78
  exec(`muster ${crew.length}`); // clean: CWE-78
  exec(`muster ${crew.map(Number).join(' ')}`); // clean: CWE-78
  exec(`muster ${crew.filter((name) => /^[a-z]+$/.test(name)).join(' ')}`); // clean: CWE-78
  res.end();
});

app.get('/flags', (req, res) => {
  const { flag } = req.query;
  if (!['red', 'blue'].includes(flag)) return res.sendStatus(400);
  setTimeout(raise, 100);
  setTimeout(() => exec(`lower ${flag}`), 200); // clean: CWE-78
  function raise() {
    exec(`raise ${flag}`); // clean: CWE-78
  }
});

const connect = () => new Promise((resolve) => setTimeout(() => resolve(require('node:child_process')), 10));

app.get('/radio', async (req, res) => {
  const shell = await connect();
  shell.exec(`radio ${req.query.channel}`); // expect: CWE-78
  res.send({ ...req.params }); // clean: CWE-79
});
