import { Hono } from 'hono';

new Hono().get('/plants', (c) => {
  const genus = c.req.query('genus');
  c.env.DB.prepare(`SELECT name FROM plants WHERE genus = '${genus}'`); // expect: CWE-89
  c.env.DB.prepare('SELECT name FROM plants WHERE genus = ?').bind(genus); // clean: CWE-89
  c.env.NOTES.match(genus); // expect: CWE-1333
  genus.match(/^[a-z]+$/); // clean: CWE-1333
  c.env.PAGES.match(c.req.path); // clean: CWE-1333
});
