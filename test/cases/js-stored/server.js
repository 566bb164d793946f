const escapeHtml = require('escape-html');
const express = require('express');
const mongoose = require('mongoose');
const { Pool } = require('pg');

const app = express();
const db = new Pool();
const Review = mongoose.model('Review', new mongoose.Schema({ text: String, title: String }));
const Notice = mongoose.model('Notice', new mongoose.Schema({ text: String }));

function addHive(name, yard) {
  return db.query('INSERT INTO hives (name, yard) VALUES ($1, $2)', [name, yard]);
}

app.post('/', async (req, res) => {
  await Review.create({ text: req.body.text, title: escapeHtml(req.body.title) });
  await addHive(req.body.name, Number(req.body.yard));
  await db.query('UPDATE keepers SET password = $1 WHERE name = $2', [req.body.password, req.body.name]); // expect: CWE-256
  req.session.nickname = req.body.nickname;
  res.end();
});

app.get('/', async (req, res) => {
  const reviews = await Review.find().sort('title');
  res.write(reviews.map((review) => `<p>${review.text}</p>`).join('')); // expect: CWE-79
  res.write(reviews.map((review) => `<h2>${review.title}</h2>`).join('')); // clean: CWE-79
  res.write(`<p>${(await Notice.findOne()).text}</p>`); // clean: CWE-79
  res.write(`<p>${req.session.nickname}</p>`); // expect: CWE-79
  const { rows } = await db.query('SELECT * FROM hives');
  await db.query(`SELECT * FROM visits WHERE hive = '${rows[0].name}'`); // expect: CWE-89
  await db.query(`SELECT * FROM visits WHERE yard = ${rows[0].yard}`); // clean: CWE-89
  res.end();
});
