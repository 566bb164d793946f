import { exec } from 'node:child_process';
import { zValidator } from '@hono/zod-validator';
import { z } from 'zod';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { html, raw } from 'hono/html';

const hives = new Hono()
  .get('/:id', (c) => c.html(`<h1>${c.req.param('id')}</h1>`)) // expect: CWE-79
  .get('/:id/card', (c) => c.html(html`<h1>${c.req.param('id')}</h1>`)) // clean: CWE-79
  .get('/:id/raw', (c) => c.html(html`<h1>${raw(c.req.param('id'))}</h1>`)) // expect: CWE-79
  .get('/:id/text', (c) => c.text(`<h1>${c.req.param('id')}</h1>`)); // clean: CWE-79

hives.post('/', async (c) => {
  const { name } = await c.req.json();
  exec(`label ${name}`); // expect: CWE-78
  return c.redirect(c.req.query('next') ?? '/'); // expect: CWE-601
});

const app = new Hono().basePath('/api');
app.use('/hives/*', bearerAuth({ token: process.env.TOKEN }));
app.route('/hives', hives);
export default app;

const scale = z.object({ id: z.number(), name: z.string() });
app.put('/scales', zValidator('json', scale), (c) => {
  const { id, name } = c.req.valid('json');
  exec(`weigh ${id}`); // clean: CWE-78
  exec(`label ${name}`); // expect: CWE-78
});
