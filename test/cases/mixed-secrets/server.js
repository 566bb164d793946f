const crypto = require('node:crypto');
const express = require('express');
const session = require('express-session');
const jwt = require('jsonwebtoken');
const { Pool } = require('pg');

const app = express();
app.use(session({ secret: 'beekeepers only' })); // expect: CWE-798

const pool = new Pool({ host: 'db.internal', user: 'hives', password: 'invented-Comb-42' }); // expect: CWE-798
const archive = new Pool({ connectionString: 'postgres://hives:invented7Wax@db.apiary.net/old' }); // expect: CWE-798
const local = new Pool({ connectionString: 'postgres://postgres:postgres@localhost/hives' });
const shared = new Pool({ connectionString: `postgres://hives:${process.env.DB_PASSWORD}@db.apiary.net/hives` });

const JWT_SECRET = process.env.JWT_SECRET || 'invented-9-Frames'; // expect: CWE-798
const SESSION_SECRET = process.env.SESSION_SECRET;
const API_KEY = 'your-api-key-here';
const TOKEN_HEADER = 'x-access-token';
const RESET_PASSWORD = 'reset-password';
const storageKey = 'hives.v2.lastSeen';
const labels = { password: 'Password', secret: 'Keep this secret', token: 'Token' };
const passwordHash = '$2b$10$inventedinventedinventedinventedinventedinventedinven';

app.post('/login', (req, res) => {
  const type = req.body.show ? 'password' : 'text2col';
  if (req.body.password === 'invented-Queen-1') res.set('x-staff', '1'); // expect: CWE-798
  const mac = crypto.createHmac('sha256', 'invented-Smoker-3'); // expect: CWE-798
  const short = jwt.sign({ id: 1, roles: ['a', 'b'] }, JWT_SECRET, { algorithm: 'HS256' });
  res.json({ token: jwt.sign({ id: 1, roles: ['a', 'b'] }, 'honey') }); // expect: CWE-798
});
