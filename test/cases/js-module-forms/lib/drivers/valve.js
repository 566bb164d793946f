const shell = require('child_process');

module.exports = { open: (bed) => shell['exec']('valve ' + bed) }; // expect: CWE-78
