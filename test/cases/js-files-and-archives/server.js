const crypto = require('crypto');
const express = require('express');
const fse = require('fs-extra');
const jwt = require('jsonwebtoken');
const { rimraf } = require('rimraf');
const sanitize = require('sanitize-filename');
const send = require('send');
const sharp = require('sharp');

express().post('/files/:name', async (req, res) => {
  const { name } = req.params;
  await fse.outputFile(`uploads/${name}`, 'empty'); // expect: CWE-22
  await fse.outputFile(`uploads/${sanitize(name)}`, req.body.text); // clean: CWE-22
  await fse.remove(`cache/${crypto.createHash('sha256').update(name).digest('hex')}`); // clean: CWE-22
  await fse.remove(`homes/${jwt.decode(req.body.token).sub}`); // expect: CWE-22
  await fse.remove(`homes/${jwt.verify(req.body.token, process.env.KEY).sub}`); // clean: CWE-22
  await rimraf(`uploads/${name}`); // expect: CWE-22
  await sharp(req.file.buffer).resize(80).toFile(`thumbnails/${name}`); // expect: CWE-22
  send(req, name).pipe(res); // expect: CWE-22
  send(req, name, { root: 'uploads' }).pipe(res); // clean: CWE-22
});
