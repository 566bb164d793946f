const { exec } = require('node:child_process');

exports.show = async (ctx) => {
  exec(`weigh ${ctx.state.yard}`); // expect: CWE-78
  exec(`weigh ${ctx.state.season}`); // clean: CWE-78
  ctx.body = `<h1>Hive ${ctx.params.id}</h1>`; // expect: CWE-79
};
