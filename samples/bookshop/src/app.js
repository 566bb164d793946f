import express from 'express';
import { books } from './routes/books.js';
import { chapters } from './routes/chapters.js';
import { covers } from './routes/covers.js';
import { shop } from './routes/shop.js';

const app = express();

app.use(express.json());
app.use('/books', books);
app.use('/chapters', chapters);
app.use('/covers', covers);
app.use(shop);

app.listen(8080, '127.0.0.1');
