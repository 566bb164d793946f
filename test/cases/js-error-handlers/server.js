const path = require('node:path');
const express = require('express');
const isPathInside = require('is-path-inside');

const app = express();

app.get('/frames/:name', (req, res, next) => {
  const file = path.resolve('frames', req.params.name);
  if (!isPathInside(file, 'frames')) return next(new Error(`No frame named ${req.params.name}`));
  res.sendFile(file); // clean: CWE-22
});

app.get('/export', (req, res) => {
  res.type('html').attachment('notes.html');
  res.send(`<p>${req.query.notes}</p>`); // clean: CWE-79
});

app.use((error, req, res, next) => {
  if (req.accepts('json')) res.json({ error: error.message }); // clean: CWE-79
  else res.status(500).send(`<p>${error.message}</p>`); // expect: CWE-79
});
