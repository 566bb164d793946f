import { Router } from 'express';
import { findBook, searchBooks } from '../store/books.js';

export const books = Router();

books.get('/', async (req, res) => {
  const author = req.query.author;
  res.json(await searchBooks({ author, inStock: true }));
});

books.get('/:isbn', async (req, res) => {
  const book = await findBook(req.params.isbn);
  if (!book) return res.sendStatus(404);
  res.json(book);
});
