const express = require('express');

const LABELS = /^(\w+\s?)*$/;

express().post('/', (req, res) => {
  const { text } = req.body;
  LABELS.test(text); // expect: CWE-1333
  LABELS.test(process.env.LABELS); // clean: CWE-1333
  /^\w+(\s\w+)*$/.test(text); // clean: CWE-1333
  /^(\d|[0-9a-f])+$/.exec(text); // expect: CWE-1333
  /^(\d|[a-f])+$/.exec(text); // clean: CWE-1333
  /^"(\\.|[^"])*"$/.test(text); // expect: CWE-1333
  /^"(\\.|[^"\\])*"$/.test(text); // clean: CWE-1333
  text.replace(/\s+$/, ''); // expect: CWE-1333
  text.replace(/\s+/g, ' '); // clean: CWE-1333
  text.split('(a+)+$'); // clean: CWE-1333
  if (text.length > 200) return res.sendStatus(413);
  text.replace(/\s+$/, ''); // clean: CWE-1333
  res.end();
});
