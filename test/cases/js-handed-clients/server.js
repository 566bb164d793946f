const axios = require('axios');
const express = require('express');
const got = require('got');
const mongoose = require('mongoose');
const mysql = require('mysql');
const util = require('util');
const { exec } = require('child_process');
const db = require('./models');
const Member = require('./member');
const Notes = require('./notes');

const app = express();
const pool = mysql.createPool({});
pool.query = util.promisify(pool.query);
const api = got.extend({ prefixUrl: 'https://api.example.com' });
const prefixed = require('ky').create({ prefixUrl: 'https://api.example.com' });
const pinned = axios.create({ baseURL: 'https://api.example.com', allowAbsoluteUrls: false });
const service = axios.create({ baseURL: 'https://api.example.com' });

app.post('/products', async (req, res) => {
  const { name } = req.body;
  await db.sequelize.query(`SELECT * FROM products WHERE name = '${name}'`); // expect: CWE-89
  await db.Product.findAll({ order: db.Sequelize.literal(name) }); // expect: CWE-89
  await pool.query(`SELECT * FROM products WHERE name = '${name}'`); // expect: CWE-89
  const product = await db.Product.findOne({ where: { name } });
  exec(`label ${product.code}`); // clean: CWE-78
  await api.get(`items/${name}`); // clean: CWE-918
  await api.get(name); // expect: CWE-918
  await prefixed.get(name); // clean: CWE-918
  await pinned.get(name); // clean: CWE-918
  await service.get(`items/${name}`); // clean: CWE-918
  res.send(await db.Product.create({ name })); // clean: CWE-79
});

app.post('/members', async (req, res) => {
  await Member.named(req.body.name);
  await mongoose.model('Member').deleteMany({ team: req.body.team }); // expect: CWE-943
  const filter = {};
  if (req.body.team) filter.team = req.body.team;
  await Member.find(filter); // expect: CWE-943
  await Member.find({ $or: [{ name: req.body.name }] }); // expect: CWE-943
  await Member.find({ _id: { $in: req.body.ids } }); // clean: CWE-943
  await Member.find({ name: req.body.name }).setOptions({ limit: 1 }); // expect: CWE-943
  await Member.find({ name: req.body.name }, null, { sanitizeFilter: true }); // clean: CWE-943
  await Member.find({ name: req.body.name.toLowerCase() }); // clean: CWE-943
  await Member.updateOne({ name: 'guest' }, { $set: { note: req.body.note } }); // clean: CWE-915
  const member = await Member.findOne().sort('name').exec();
  member.rename(req.body);
  const other = new Member({ name: req.body.name });
  other.note = req.body.note;
  await other.save(); // clean: CWE-915
  const names = (await Member.find()).map((found) => `<li>${found.name} ${req.body.suffix}</li>`);
  res.send(names.join('')); // expect: CWE-79
});

require('mongodb').MongoClient.connect(process.env.MONGO_URL, (error, database) => {
  const notes = new Notes(database);
  app.get('/notes', (req, res) => {
    notes.by(req.query.author, (failure, note) => res.send(`<p>${note.text}</p>`)); // clean: CWE-79
    notes.withCode(req.query.code, () => {});
  });
});
