const Bluebird = require('bluebird');
const CDP = require('chrome-remote-interface');
const doT = require('dot');
const express = require('express');
const extend = require('extend');
const fs = require('fs');
const httpProxy = require('http-proxy');
const JSZip = require('jszip');
const Mustache = require('mustache');
const net = require('net');
const tar = require('tar');
const { createClient } = require('@libsql/client');
const { Eta } = require('eta');
const { glob } = require('glob');
const { Liquid } = require('liquidjs');
const { VM } = require('vm2');

const app = express();
const proxy = httpProxy.createProxyServer();

app.post('/check', async (req, res) => {
  const { host, port } = req.body;
  net.connect({ host, port: 25 }); // expect: CWE-918
  net.connect({ host: 'mail.example.com', port }); // clean: CWE-918
  proxy.web(req, res, { target: `http://${host}` }); // expect: CWE-918
  const { Page } = await CDP();
  await Page.navigate({ url: host }); // expect: CWE-918
  await createClient({}).execute({ sql: `SELECT ${host}` }); // expect: CWE-89
  await createClient({}).execute({ sql: 'SELECT ?', args: [host] }); // clean: CWE-89
});

app.post('/render', async (req, res) => {
  const { text } = req.body;
  doT.template(text); // expect: CWE-1336
  new Eta().renderString(text, {}); // expect: CWE-1336
  Mustache.render(text, {}); // expect: CWE-1336
  new VM().run(text); // expect: CWE-94
  extend(true, {}, req.body); // expect: CWE-1321
  extend({}, {}, req.body); // clean: CWE-1321
  res.send(Mustache.render('<p>{{text}}</p>', { text })); // clean: CWE-79
  res.send(Mustache.render('<p>{{{text}}}</p>', { text })); // expect: CWE-79
  res.send(await new Liquid().parseAndRender('<p>{{ text }}</p>', { text })); // expect: CWE-79
  res.send(await new Liquid({ outputEscape: 'escape' }).parseAndRender('<p>{{ text }}</p>', { text })); // clean: CWE-79
});

app.post('/unpack', async (req, res) => {
  await glob(`${req.body.folder}/*.zip`); // expect: CWE-22
  await Bluebird.map(req.body.files, (file) => fs.rmSync(file)); // expect: CWE-22
  await tar.t({ file: 'upload.tar', onReadEntry: (entry) => fs.mkdirSync(`out/${entry.path}`) }); // expect: CWE-22
  (await JSZip.loadAsync(req.file.buffer)).forEach((name, entry) => {
    fs.mkdirSync(`out/${entry.unsafeOriginalName}`); // expect: CWE-22
    fs.mkdirSync(`out/${name}`); // clean: CWE-22
  });
});
