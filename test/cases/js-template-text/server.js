const _ = require('lodash');
const ejs = require('ejs');
const express = require('express');
const Handlebars = require('handlebars');
const MarkdownIt = require('markdown-it');
const nunjucks = require('nunjucks');
const pug = require('pug');
const { marked } = require('marked');

const app = express();
const greeting = Handlebars.compile('<p>Hello, {{name}}</p>');
const strict = new MarkdownIt();
const lenient = new MarkdownIt({ html: true });

app.get('/greet', (req, res) => {
  const { name } = req.query;
  res.send(ejs.render(`<p>Hello, ${name}</p>`)); // expect: CWE-1336
  res.send(pug.render(`p Hello, ${name}`)); // expect: CWE-1336
  res.send(nunjucks.renderString(name, {})); // expect: CWE-1336
  res.send(Handlebars.compile(name)({})); // expect: CWE-1336
  res.send(_.template(name)()); // expect: CWE-1336
  res.send(ejs.render('<p>Hello, <%= name %></p>', { name })); // clean: CWE-1336
  res.send(ejs.render('<p>Hello, <%- name %></p>', { name })); // expect: CWE-79
  res.send(greeting({ name })); // clean: CWE-79
});

app.post('/preview', (req, res) => {
  res.send(marked.parse(req.body.text)); // expect: CWE-79
  res.send(lenient.render(req.body.text)); // expect: CWE-79
  res.send(strict.render(req.body.text)); // clean: CWE-79
});
