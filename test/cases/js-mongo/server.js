const express = require('express');
const sanitize = require('mongo-sanitize');
const _ = require('lodash');
const { ObjectId } = require('mongodb');
const { orders } = require('./db');
const Member = require('./member');

const app = express();

app.post('/login', async (req, res) => {
  const { email } = req.body;
  await Member.findOne({ email }); // expect: CWE-943
  await Member.findOne({ email: String(email) }); // clean: CWE-943
  await Member.findOne({ email: { $eq: email } }); // clean: CWE-943
  await Member.findOne({ email: sanitize(email) }); // clean: CWE-943
  await Member.withToken(req.body.token);
  const member = await Member.findById(req.body.id).select(req.query.fields).lean(); // clean: CWE-943
  res.send(`<p>${member.name}</p>`); // expect: CWE-79
});

app.post('/members/:id', async (req, res) => {
  await Member.create(req.body); // expect: CWE-915
  await Member.create({ name: req.body.name }); // clean: CWE-915
  await Member.create(_.pick(req.body, ['name'])); // clean: CWE-915
  await new Member({ ...req.body, joined: Date.now() }).save(); // expect: CWE-915
  await Member.findByIdAndUpdate(req.params.id, { $set: req.body }); // expect: CWE-915
  const member = await Member.findById(req.params.id);
  Object.assign(member, req.body);
  await member.save(); // expect: CWE-915
  res.end();
});

app.get('/orders/:id', async (req, res) => {
  await orders().find(req.query).toArray(); // expect: CWE-943
  await orders().find({ $where: `this.total > ${req.params.id}` }); // expect: CWE-943
  await orders().find({ note: { $regex: req.query.note } }); // expect: CWE-1333
  await orders().find({ note: { $regex: _.escapeRegExp(req.query.note) } }); // clean: CWE-1333
  await orders().aggregate([{ $match: { shop: req.query.shop } }]); // expect: CWE-943
  await orders().findOne({ code: req.params.id }); // clean: CWE-943
  await orders().findOne({ _id: new ObjectId(req.query.id) }); // clean: CWE-943
  res.end();
});
