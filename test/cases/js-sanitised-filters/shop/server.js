const express = require('express');
const mongoose = require('mongoose');
const mongoSanitize = require('express-mongo-sanitize');

const Order = mongoose.model('Order');
const app = express();
app.use(express.json(), mongoSanitize());

app.post('/orders', async (req, res) => {
  await Order.find({ code: req.body.code }); // clean: CWE-943
  await Order.find({ $where: `this.total > ${req.body.total}` }); // expect: CWE-943
  res.end();
});
