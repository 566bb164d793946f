const path = require('node:path');
const express = require('express');
const ldapEscape = require('ldap-escape');
const ldap = require('ldapjs');
const xpath = require('xpath');
const { catalogue } = require('@apiary/catalogue');

const app = express();
const directory = ldap.createClient({ url: process.env.LDAP_URL });

app.get('/people', (req, res) => {
  const { name } = req.query;
  directory.search('ou=people', { filter: `(cn=${name})` }); // expect: CWE-90
  directory.search('ou=people', { filter: ldapEscape.filter`(cn=${name})` }); // clean: CWE-90
  directory.search('ou=people', { filter: new ldap.EqualityFilter({ attribute: 'cn', value: name }) }); // clean: CWE-90
  xpath.select(`//keeper[name='${name}']`, catalogue); // expect: CWE-643
  if (/^\w+$/.test(name)) xpath.select(`//keeper[name='${name}']`, catalogue); // clean: CWE-643
  res.setHeader(req.query.header, 'yes'); // expect: CWE-113
  res.setHeader('X-Name', name); // clean: CWE-113
  req.session.role = req.query.role; // expect: CWE-501
  res.end();
});

app.post('/photos', async (req, res) => {
  const { photo } = req.files;
  const name = path.basename(photo.name);
  await photo.mv(path.join('public', photo.name)); // expect: CWE-22
  await photo.mv(path.join('public', name)); // expect: CWE-434
  await photo.mv(`public/${name}.png`); // clean: CWE-434
  if (name.endsWith('.png')) await photo.mv(path.join('public', name)); // clean: CWE-434
  if (['.png', '.jpg'].includes(path.extname(name))) await photo.mv(path.join('public', name)); // clean: CWE-434
  res.end();
});
