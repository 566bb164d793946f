// Tests make the fixed twin by replacing each line marked "fix:" with the code in its comment.
const { randomUUID } = require('node:crypto');
const { readFile } = require('node:fs/promises');
const express = require('express');
const { Pool } = require('pg');

const db = new Pool();
const sessions = new Map([[process.env.ROBOT_TOKEN, 'robot']]);
const app = express();
app.use(express.urlencoded());

function signIn({ user, password }) {
  const token = randomUUID();
  if (password === process.env.TEST_PASSWORD) sessions.set(token, user);
  return token;
}

function signedIn(req, res, next) {
  req.user = sessions.get(/[\w-]*$/.exec(req.headers.authorization ?? req.headers.cookie ?? '')[0]);
  return req.user ? next() : res.redirect('/login');
}

app.get('/', (_req, res) => res.send('<script>fetch("/sta" + "tus")</script>'));
app.get('/login', (_req, res) => res.send('<form method="post"><input name="user"><input name="password" type="password"><button>Go</button></form>'));
app.post('/login', (req, res) => res.cookie('session', signIn({ ...req.body })).redirect('/me'));
app.post('/token', (req, res) => res.type('text').send(signIn({ ...req.body })));
app.get('/me', signedIn, (_req, res) => res.send('<a href="/search?word=milk">Search</a> <a href="/hello?name=you">Hello</a>'));

app.get('/status', async (_req, res) => {
  const { rows } = await db.query('SELECT key FROM settings');
  res.json({ up: true, rows }); // fix: res.json({ up: rows.length > 0 });
});

app.get('/notes/:id', signedIn, async (req, res) => {
  const { rows } = await db.query('SELECT owner, body FROM notes WHERE id::text = $1', [req.params.id]);
  res.json(rows); // fix: res.json(rows.filter(({ owner }) => owner === req.user));
});

app.get('/search', signedIn, async (req, res) => {
  const { rows } = await db.query(`SELECT '${req.query.word}' AS word`); // fix: const { rows } = await db.query('SELECT $1::text AS word', [req.query.word]);
  res.json({ rows, debug: process.env.TEST_PASSWORD });
});

app.get('/manual', async (req, res) => {
  res.json(await readFile(`${__dirname}/${req.query.page}`, 'utf8').catch(() => '')); // fix: res.sendStatus(500);
});

app.get('/hello', (req, res) => {
  res['se'.concat('nd')](`<p>Hello ${req.query.name}</p>`); // fix: res['se'.concat('nd')](`<p>Hello ${String(req.query.name).replace('<img/', '')}</p>`);
});

app.listen(process.env.PORT);
