const { exec, execFile } = require('node:child_process');
const fs = require('node:fs');
const { cancel } = require('./queue');

class Printer {
  constructor({ device }) {
    this.device = device;
    this.paper = 'A6';
  }

  status() {
    exec(`lpstat -p ${this.device}`); // expect: CWE-78
    exec(`lpoptions -o media=${this.paper}`); // clean: CWE-78
  }
}

exports.Printer = Printer;
exports.print = (file) => exec(`lp ${file}`); // expect: CWE-78
exports.printSafely = (file) => execFile('lp', ['--', file]); // clean: CWE-78
exports.runHook = (command) => exec(command); // clean: CWE-78
exports.preview = (file) => fs.readFileSync(file); // clean: CWE-22
exports.cancelAll = () => cancel('-a');

const quoted = (value) => (typeof value === 'string' ? `'${value.replace(/'/g, `'\\''`)}'` : value);

exports.rename = (label, options) => {
  exec(`lpadmin -D ${quoted(label.trim())}`); // clean: CWE-78
  exec(`lpadmin -D ${quoted(options.label)}`); // expect: CWE-78
};
