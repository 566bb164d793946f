// No framework, no links and no forms: only the code says what to ask for.
const { execSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { createServer } = require('node:http');

const debugging = process.env.DEBUGGING === 'yes';

async function answer(req) {
  const url = new URL(req.url, 'http://localhost');
  if (url.pathname === '/greet') {
    return execSync(`echo ${url.searchParams.get('name')}`);
  }
  if (url.pathname === '/debug') {
    return debugging ? execSync(`echo ${url.searchParams.get('name')}`) : 'off';
  }
  if (url.pathname.startsWith('/files/')) {
    return readFileSync(`public/${decodeURIComponent(url.pathname.slice(7))}`);
  }
  if (url.pathname === '/sum') {
    const formula = url.searchParams.get('formula');
    if (debugging) eval(`console.log(${formula})`);
    return String(eval(formula));
  }
  return 'hello';
}

createServer(async (req, res) => {
  res.setHeader('content-type', 'text/plain');
  res.end(await answer(req).catch(() => 'failed'));
}).listen(3000);
