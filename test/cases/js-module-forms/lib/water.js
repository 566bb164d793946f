(function (root, factory) {
  if (typeof module === 'object') module.exports = factory(require('child_process'));
  else root.water = factory(root.shell);
})(this, function (shell) {
  return (bed) => shell.exec('water ' + bed); // expect: CWE-78
});
