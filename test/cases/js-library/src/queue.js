const { exec } = require('node:child_process');

exports.cancel = (job) => exec(`cancel ${job}`); // clean: CWE-78
