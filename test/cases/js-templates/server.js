const express = require('express');

const app = express();
app.use((req, res, next) => {
  res.locals.notice = req.query.notice;
  next();
});
app.get('/hive', (req, res) => {
  const data = { name: req.query.name, title: 'Hives', notes: [{ text: req.query.note, author: 'Keeper' }] };
  res.render('hive.ejs', data);
  res.render('hive.eta', data);
  res.render('hive.hbs', data);
  res.render('hive.mustache', data);
  res.render('hive.njk', data);
  res.render('yards/hive', data);
});

const Koa = require('koa');
new Koa().use((ctx) => ctx.render('koa-page', { name: ctx.query.name }));
require('fastify')().get('/', (request, reply) => reply.view('fastify-page', { name: request.query.name }));
