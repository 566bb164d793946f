import { Pool } from 'pg';

const pool = new Pool();

export async function searchBooks(filter) {
  const stock = filter.inStock ? 'AND stock > 0' : '';
  const sql = `SELECT isbn, title, price FROM books WHERE author = '${filter.author}' ${stock}`;
  const { rows } = await pool.query(sql);
  return rows;
}

export async function findBook(isbn) {
  const { rows } = await pool.query('SELECT isbn, title, price FROM books WHERE isbn = $1', [isbn]);
  return rows[0];
}
