import { Router } from 'express';
import { makeThumbnail, measureCover } from '../store/covers.js';

export const covers = Router();

covers.post('/thumbnail', (req, res, next) => {
  const { isbn, width } = req.body;
  makeThumbnail(Number(isbn), width, (error) => (error ? next(error) : res.sendStatus(201)));
});

covers.get('/:isbn/size', (req, res, next) => {
  if (!/^\d{13}$/.test(req.params.isbn)) return res.sendStatus(400);
  measureCover(req.params.isbn, (error, size) => (error ? next(error) : res.json({ size })));
});
