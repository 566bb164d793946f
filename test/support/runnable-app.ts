import { api } from '../../src/contract/index.ts';

const server = (calculate: string) => `const http = require('node:http');
console.log('key:', process.env.API_KEY ?? 'none'); // proofline-ignore: logs are to be masked
http.createServer((req, res) => {
  const url = new URL(req.url, 'http://localhost');
  if (req.url === '/') return res.setHeader('content-type', 'text/html').end('<a href="/?of=1">Sum</a>');
  res.setHeader('content-type', 'text/plain');
  if (url.pathname === '/account') {
    console.log('signed in with', req.headers.authorization); // proofline-ignore: logs are to be masked
    return req.headers.authorization === 'Bearer token-of-ada' ? res.end('Ada') : res.writeHead(401).end();
  }
  if (url.pathname !== '/') return res.writeHead(404).end();
  try {
    res.end(\`\${${calculate}(url.searchParams.get('of'))} by \${process.env.API_KEY}\`);
  } catch {
    res.writeHead(400).end();
  }
}).listen(process.env.PORT);
`;

const manifest = JSON.stringify({ scripts: { start: 'node server.js' } });

/** Needs no install, and is detected. It prints `API_KEY`, and the flawed one runs its input `of`. */
export const runnableApp = {
  flawed: { 'package.json': manifest, 'server.js': server('eval') },
  fixed: { 'package.json': manifest, 'server.js': server('Number') },
};

export const adaLogin = { name: 'ada', type: 'header', headers: { Authorization: 'Bearer token-of-ada' } };

/** The whole of a deployment's log. It is a test deployment's unless `params` names a scan. */
export async function logOf(client, params, log: 'runLog' | 'deploymentLog' = 'runLog') {
  const call = (params.scan ? api.deployments : api.testDeployments)[log];
  return (await client.pages(call, params, { limit: 2 }))
    .flat()
    .map(({ text }) => text)
    .join('');
}
