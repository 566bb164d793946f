const { Schema, model } = require('mongoose');

const schema = new Schema({ name: String }, {
  statics: {
    named(name) {
      return this.find({ name }); // expect: CWE-943
    },
  },
});
schema.methods.rename = function (changes) {
  this.set(changes); // expect: CWE-915
};
module.exports = model('Member', schema);
