import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Router } from 'express';

const FREE_CHAPTERS = path.resolve('chapters');

export const chapters = Router();

chapters.get('/download', async (req, res) => {
  const file = path.join(FREE_CHAPTERS, req.query.name);
  res.type('application/epub+zip').send(await readFile(file));
});

chapters.get('/preview', async (req, res) => {
  const file = path.join(FREE_CHAPTERS, path.basename(req.query.name));
  const text = await readFile(file, 'utf8');
  res.json({ opening: text.slice(0, 500) });
});
