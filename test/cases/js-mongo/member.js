const mongoose = require('mongoose');

const schema = new mongoose.Schema({ email: String, name: String, isAdmin: Boolean });
schema.statics.withToken = function (token) {
  return this.findOne({ token }); // expect: CWE-943
};
module.exports = mongoose.model('Member', schema);
