const crypto = require('node:crypto');
const https = require('node:https');
const cors = require('cors');
const errorhandler = require('errorhandler');
const express = require('express');
const jwt = require('jsonwebtoken');
const lusca = require('lusca');
const nunjucks = require('nunjucks');
const { findKeeper, cookieOptions } = require('@apiary/keepers');

const app = express();
const signingKey = process.env.SIGNING_KEY;

nunjucks.configure('views', { autoescape: false }); // expect: CWE-79
nunjucks.configure('mail', { autoescape: true }); // clean: CWE-79
app.use(cors({ origin: true, credentials: true })); // expect: CWE-942
app.use('/feed', cors({ origin: true })); // clean: CWE-942
app.use(lusca({ csrf: false })); // expect: CWE-352
app.use(errorhandler()); // expect: CWE-489

exports.scales = new https.Agent({ rejectUnauthorized: false }); // expect: CWE-295
exports.weather = new https.Agent({ rejectUnauthorized: true }); // clean: CWE-295

app.post('/join', async (req, res) => {
  const keeper = await findKeeper(req.body.email);
  console.log(`Joining: ${req.body.email} ${req.body.password}`); // expect: CWE-532
  console.log(`Joining: ${req.body.email} ${req.body.password.length}`); // clean: CWE-532
  keeper.hash = crypto.createHash('sha256').update(req.body.password).digest('hex'); // expect: CWE-916
  keeper.signature = crypto.createHash('sha1').update(keeper.email).digest('hex'); // expect: CWE-328
  keeper.gravatar = crypto.createHash('md5').update(keeper.email).digest('hex'); // clean: CWE-328
  keeper.resetToken = Math.random().toString(36).slice(2); // expect: CWE-338
  keeper.hue = Math.floor(Math.random() * 360); // clean: CWE-338
  keeper.locker = crypto.createCipheriv('aes-128-ecb', signingKey, null); // expect: CWE-327
  keeper.safe = crypto.createCipheriv('aes-256-gcm', signingKey, crypto.randomBytes(12)); // clean: CWE-327
  res.cookie('session', keeper.sid); // expect: CWE-1004
  res.cookie('session', keeper.sid, { httpOnly: true }); // expect: CWE-614
  res.cookie('session', keeper.sid, { httpOnly: true, secure: true }); // clean: CWE-614
  res.cookie('session', keeper.sid, cookieOptions); // clean: CWE-614
  res.cookie('theme', 'dark'); // clean: CWE-614
  res.json({ email: keeper.email, password: keeper.password }); // expect: CWE-200
});

app.get('/me', (req, res) => {
  try {
    jwt.verify(req.cookies.token, signingKey, { algorithms: ['HS256', 'none'] }); // expect: CWE-347
    jwt.verify(req.cookies.token, signingKey, { algorithms: ['HS256'] }); // clean: CWE-347
    res.json({ stage: process.env.STAGE }); // clean: CWE-200
  } catch (error) {
    console.error(error.stack); // clean: CWE-209
    res.status(500).json({ trace: error.stack }); // expect: CWE-209
  }
});

const lock = Buffer.from('sixteen bee wing'); // expect: CWE-798
exports.seal = (nonce) => crypto.createCipheriv('aes-128-gcm', lock, nonce);

function tidy(page, title) {
  let name = page.replace('../', ''); // expect: CWE-116
  while (name.includes('../')) name = name.replace('../', ''); // clean: CWE-116
  const heading = title.replace('<', '&lt;'); // expect: CWE-116
  return [name, heading.replace(/</g, '&lt;')]; // clean: CWE-116
}
tidy(process.env.PAGE, process.env.TITLE);
