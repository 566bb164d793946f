// Each flaw under /flawed has a twin under /fixed. Those under /decoy only look guilty.
const { exec, execFile } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs/promises');
const path = require('node:path');
const ejs = require('ejs');
const express = require('express');
const mingo = require('mingo');
const { Pool } = require('pg');

const db = new Pool();
const members = [{ name: 'ada', pin: '7341' }];
const escapeHtml = ejs.escapeXML;
const rows = async (...query) => (await db.query(...query)).rows;
const inPublic = (name) => path.join(__dirname, 'public', name);
const page = (script) => `<p id="out"></p><script>${script}</script>`;
const HASH = 'decodeURIComponent(location.hash.slice(1))';

const twins = {
  'sql-text': [(q) => rows(`SELECT name FROM pets WHERE name = '${q}'`), (q) => rows('SELECT name FROM pets WHERE name = $1', [q])],
  'sql-blind': [
    async (q) => (await rows(`SELECT 1 FROM pets WHERE id = ${q}`).catch(() => [])).length > 0,
    async (q) => (await rows('SELECT 1 FROM pets WHERE id = $1', [q]).catch(() => [])).length > 0,
  ],
  'sql-update': [
    (q) => rows(`UPDATE pets SET fed = true WHERE name = '${q}'`).then(() => 'done', () => 'failed'),
    (q) => rows('UPDATE pets SET fed = true WHERE name = $1', [q]).then(() => 'done', () => 'failed'),
  ],
  nosql: [(q) => mingo.find(members, { pin: q }).all(), (q) => mingo.find(members, { pin: String(q) }).all()],
  command: [
    (q) => new Promise((resolve) => exec(`echo hello ${q}`, (_error, output) => resolve(output))),
    (q) => new Promise((resolve) => execFile('echo', ['hello', q], (_error, output) => resolve(output))),
  ],
  'command-blind': [
    (q) => new Promise((resolve) => exec(`test -e '${q}'`, () => resolve('checked'))),
    (q) => new Promise((resolve) => execFile('test', ['-e', q], () => resolve('checked'))),
  ],
  code: [(q) => eval(q), (q) => JSON.parse(q)],
  'code-blind': [(q) => eval(`'${q}'.length`) > 0, (q) => q.length > 0],
  template: [(q) => ejs.render(`Hello ${q}`), (q) => ejs.render('Hello <%= q %>', { q })],
  read: [(q) => fs.readFile(inPublic(q), 'utf8'), (q) => fs.readFile(inPublic(path.basename(q)), 'utf8')],
  write: [(q) => fs.writeFile(inPublic(`${q}.log`), 'seen'), (q) => fs.writeFile(inPublic(`${path.basename(q)}.log`), 'seen')],
  ssrf: [async (q) => (await fetch(q)).status, async (q) => new URL(q).host === 'feeds.invalid' && (await fetch(q)).status],
};

const pages = {
  redirect: [(q, res) => res.redirect(q), (q, res) => res.redirect(`/home?from=${encodeURIComponent(q)}`)],
  xss: [(q, res) => res.send(`<p>${q}</p>`), (q, res) => res.send(`<p>${escapeHtml(q)}</p>`)],
  'xss-attribute': [
    (q, res) => res.send(`<input value="${q.replace(/[<>]/g, '')}">`),
    (q, res) => res.send(`<input value="${escapeHtml(q)}">`),
  ],
  'xss-policy': [
    (q, res) => res.send(`<p>${q}</p>`),
    (q, res) => res.set('content-security-policy', "default-src 'none'").send(`<p>${q}</p>`),
  ],
  dom: [(_q, res) => res.send(page(`out.innerHTML = ${HASH}`)), (_q, res) => res.send(page(`out.textContent = ${HASH}`))],
  leave: [
    (_q, res) => res.send(page(`if (location.hash.length > 2) location = ${HASH}`)),
    (_q, res) => res.send(page(`out.textContent = ${HASH}`)),
  ],
};

let visits = 0;
const decoys = {
  echo: (q, res) => res.set('x-echo', encodeURIComponent(JSON.stringify(q))).json({ q }),
  'echo-text': (q, res) => res.type('text').send(`You said ${typeof q === 'string' ? q : JSON.stringify(q)}`),
  'echo-error': (q, res) => res.status(500).type('text').send(`SQL syntax error near "${q}"`),
  alternating: (_q, res) => res.json({ found: visits++ % 2 === 0 }),
  hashing: (q, res) => res.json({ found: createHash('sha256').update(JSON.stringify(q)).digest()[0] < 128 }),
  calculator: (q, res) => res.json(String(q).replace(/(\d+)\*(\d+)/g, (_sum, a, b) => `= ${a * b}`)),
  blocklist: (q, res) => res.sendStatus(/\$ne|\$nin|union|\.\./i.test(JSON.stringify(q)) ? 403 : 200),
};

const app = express().set('query parser', 'extended').use(express.json(), express.urlencoded({ extended: true }));
const serve = (route, answer) => app.all(route, (req, res) => answer(req.body?.q ?? req.query.q ?? '', res));
for (const [index, kind] of ['flawed', 'fixed'].entries()) {
  for (const [name, pair] of Object.entries(twins)) serve(`/${kind}/${name}`, async (q, res) => res.json(await pair[index](q)));
  for (const [name, pair] of Object.entries(pages)) serve(`/${kind}/${name}`, pair[index]);
}
for (const [name, answer] of Object.entries(decoys)) serve(`/decoy/${name}`, answer);
serve('/crash', (q, res) => (q.includes("'") ? process.exit(1) : res.json(q)));
app.use((error, _req, res, _next) => res.status(500).json({ error: error.message }));
app.listen(process.env.PORT);
