const express = require('express');
const mongoose = require('mongoose');

mongoose.set('sanitizeFilter', false);
const Order = mongoose.model('Order');

express().post('/orders', async (req, res) => {
  res.json(await Order.find({ code: req.body.code })); // expect: CWE-943
});
