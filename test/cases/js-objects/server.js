const express = require('express');
const { execSync } = require('node:child_process');

const app = express();
const guestbook = [];

function addTopping(order, topping) {
  order.toppings.push(topping);
}

function Oven(setting) {
  this.setting = setting;
  this.door = 'shut';
}
Oven.prototype.heat = function () {
  execSync(`oven ${this.setting}`); // expect: CWE-78
  execSync(`oven ${this.door}`); // clean: CWE-78
};

app.use((req, res, next) => {
  req.shop = req.get('x-shop');
  req.currency = 'EUR';
  next();
});

app.post('/orders', (req, res) => {
  const order = { size: 'large', toppings: [], note: {} };
  execSync(`print ${order.note.text}`); // clean: CWE-78
  order.note.text = req.body.note;
  execSync(`print ${order.note.text}`); // expect: CWE-78
  order.note.text = 'none';
  execSync(`print ${order.note.text}`); // clean: CWE-78

  addTopping(order, req.body.topping);
  execSync(`add ${order.toppings[0]}`); // expect: CWE-78
  execSync(`cut ${order.size}`); // clean: CWE-78

  const merged = { ...req.body, crust: 'thin' };
  execSync(`roll ${merged.crust}`); // clean: CWE-78
  execSync(`roll ${merged.flour}`); // expect: CWE-78
  execSync(`roll ${Object.assign({}, req.body).flour}`); // expect: CWE-78

  req.body.slices = Number(req.body.slices);
  execSync(`slice ${req.body.slices}`); // clean: CWE-78

  const sauces = { red: 'tomato', white: 'cream' };
  execSync(`pour ${sauces[req.body.sauce]}`); // clean: CWE-78
  const extras = new Map();
  extras.set('dip', req.body.dip);
  execSync(`pack ${extras.get('dip')}`); // expect: CWE-78
  for (const [name] of Object.entries(req.body)) execSync(`tally ${name}`); // expect: CWE-78

  new Oven(req.body.setting).heat();
  execSync(`open ${req.shop}`); // expect: CWE-78
  execSync(`charge ${req.currency}`); // clean: CWE-78
  res.end();
});

app.post('/guestbook', (req, res) => {
  guestbook.push({ text: req.body.text, at: 'today' });
  res.end();
});

app.get('/guestbook', (req, res) => {
  res.write(guestbook.map(({ at }) => `<li>${at}</li>`).join('')); // clean: CWE-79
  res.end(guestbook.map(({ text }) => `<li>${text}</li>`).join('')); // expect: CWE-79
});
