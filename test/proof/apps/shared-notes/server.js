const express = require('express');
const { readFileSync } = require('node:fs');

const app = express();
const users = { [`Bearer ${process.env.ALICE}`]: { name: 'alice' }, 'Bearer session-of-bob': { name: 'bob' } };
const userOf = (req) => users[req.headers.authorization];
const note = () => readFileSync('/tmp/note', 'utf8');
const board = [];

app.get('/', (_req, res) => {
  res.send(`<input id="name"><button onclick="document.body.append('Hello, ' + document.all.name.value)">Go</button>`);
});
app.get('/me', (req, res) => (userOf(req) ? res.json(req.headers) : res.sendStatus(401)));
app.get('/note', (req, res) => (userOf(req)?.name === 'alice' ? res.json(note()) : res.sendStatus(403)));
app.get('/board', (_req, res) => res.json(board));
app.post('/share', (req, res) => {
  if (userOf(req)?.name !== 'alice' || req.body.sure !== 'yes') return res.sendStatus(403);
  res.json(board.push(note()));
});
app.post('/export', (req, res) => {
  if (!userOf(req)) return res.sendStatus(401);
  res.json(req.body.owner === 'alice' ? note() : '');
});
app.post('/role', (req, res) => {
  userOf(req).role = req.body.role;
  res.json('saved');
});
app.get('/vault', (req, res) => {
  if (userOf(req)?.role !== 'keeper') return res.sendStatus(403);
  res.json(readFileSync('/tmp/vault', 'utf8'));
});
app.get('/sum', (req, res) => {
  if (req.query.mode !== 'exact') return res.sendStatus(400);
  res.json(eval(req.query.of));
});
app.listen(process.env.PORT);
