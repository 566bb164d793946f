function Notes(database) {
  const notes = database.collection('notes');
  this.by = (author, done) => notes.findOne({ author }, done); // expect: CWE-943
  this.withCode = (code, done) => notes.findOne({ code: parseInt(code, 10) }, done); // clean: CWE-943
}
module.exports = Notes;
