const { exec } = require('node:child_process');
const polka = require('polka');
const restify = require('restify');

restify.createServer().del('/scales/:id', (req, res) => {
  exec(`retire ${req.params.id}`); // expect: CWE-78
  res.send(`<h1>${req.params.id}</h1>`); // clean: CWE-79
});

polka().get('/yards/:name', (req, res) => res.end(`<h1>${req.params.name}</h1>`)); // expect: CWE-79
