const run = require('child_process').execSync;

exports = module.exports = {};
exports.heat = (bed) => run('heat ' + bed); // expect: CWE-78
exports.cool = (bed) => run('cool ' + bed); // clean: CWE-78
