const express = require('express');
const { PrismaClient } = require('@prisma/client');
const { Pool } = require('pg');
const { requireLogin, requireAdmin, loadOwnHive } = require('./guards');

const app = express();
const db = new PrismaClient();
const pool = new Pool();

function findHive(id) {
  return db.hive.findUnique({ where: { id } }); // expect: CWE-639
}

app.get('/hives', requireLogin, async (req, res) => res.json(await db.hive.findMany({ where: { keeper: req.user.id } })));
app.get('/hives/:id', requireLogin, async (req, res) => res.json(await findHive(Number(req.params.id))));
app.get('/hives/:id/weight', requireLogin, async (req, res) => {
  const hive = await db.hive.findUnique({ where: { id: req.params.id } });
  res.json(hive.keeper === req.user.id ? hive.weight : null);
});
app.put('/hives/:id', requireLogin, loadOwnHive, (req) => db.hive.update({ where: { id: req.params.id }, data: {} }));
app.delete('/hives/:id', (req) => db.hive.delete({ where: { id: req.params.id } })); // expect: CWE-862
app.post('/hives/webhook', () => db.hive.updateMany({ data: {} }));
app.post('/hives/split', (req, res) => (req.session.keeper ? db.hive.create({ data: {} }) : res.sendStatus(401)));

// Anyone may read notes, and any member may read one, but each has an author.
app.get('/notes', () => pool.query('SELECT text FROM notes'));
app.post('/notes', requireLogin, (req) => pool.query('INSERT INTO notes (author) VALUES ($1)', [req.user.id]));
app.delete('/notes/:id', requireLogin, (req) => {
  const { id } = req.params;
  pool.query('DELETE FROM notes WHERE id = $1', [id]); // expect: CWE-639
});
app.get('/plants/:id', requireLogin, (req) => db.plant.findUnique({ where: { id: req.params.id } }));

app.get('/admin/keepers', requireLogin, requireAdmin, () => db.keeper.findMany());
app.get('/admin/hives/:id', requireLogin, requireAdmin, (req) => db.hive.findUnique({ where: { id: req.params.id } }));
app.delete('/admin/keepers', requireLogin, () => db.keeper.deleteMany()); // expect: CWE-862
