import { expect, test } from 'vitest';
import { maskFinding } from '../../src/audit/mask-finding.ts';
import { SiteMap } from '../../src/proof/crawl.ts';
import { examine } from '../../src/proof/examine.ts';
import { findLeaks } from '../../src/proof/leaks.ts';
import { Prover } from '../../src/proof/prover.ts';
import { replayProof } from '../../src/proof/replay.ts';
import { AppClient } from '../../src/proof/web/client.ts';
import { Session } from '../../src/proof/web/session.ts';
import { Masker } from '../../src/sandbox/index.ts';
import { deploy } from '../sandbox/support.ts';
import { requirePackages } from '../support/programs.ts';

const APP = `const fs = require('fs');
let isLocked = false;
let token = 'first-session-token';
require('http').createServer(async (req, res) => {
  const { pathname, searchParams } = new URL(req.url, 'http://localhost');
  const q = searchParams.get('q') ?? '';
  const body = await require('stream/consumers').text(req);
  const json = (value, status = 200) => res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
  const redirect = (location, status = 302) => res.writeHead(status, { location }).end();
  const routes = {
    '/echo': () => json(q),
    '/status': () => json(fs.readFileSync('/tmp/flag', 'utf8')),
    '/old-status': () => redirect('/status'),
    '/blocklist': () => json(/\\$(ne|nin|gt)/.test(body) ? 'blocked' : []),
    '/length': () => json(JSON.stringify(JSON.parse(body).q).length > 15 ? 'too long' : 'saved'),
    '/not-modified': () => redirect(q, 304),
    '/read': () => json(fs.existsSync(q) && fs.readFileSync(q, 'utf8')),
    '/delete': () => routes['/read'](),
    '/page': () => res.writeHead(200, { 'content-type': 'text/html' }).end(\`<p>\${fs.existsSync(q) && fs.readFileSync(q)}</p>\`),
    '/rows': () => json(q === '1' ? [{ id: 1 }] : []),
    '/no-rows': () => json([]),
    '/inbox': () => res.writeHead(200, { 'content-type': 'text/html' }).end(\`<a href="/mine?sid=\${token}&q=1">Mine</a>\`),
    '/mine': () => (searchParams.get('sid') === token ? routes['/read']() : json(false, 401)),
    '/renew': () => json((token = 'second-session-token')),
    '/fixed': () => json(false),
    '/moved': () => redirect('/elsewhere', 308),
    '/busy': () => json(false, q === '1' ? 200 : 503),
    '/locks': () => json(false, (isLocked ||= q !== '1') ? 401 : 200),
  };
  (routes[pathname] ?? (() => res.writeHead(200, { 'content-type': 'text/html' }).end('<a href="/echo?q=1">Go</a>')))();
}).listen(process.env.PORT)`;

async function start() {
  const flags = [{ name: 'key', script: 'printf $FLAG > /tmp/flag' }];
  const { app } = await deploy({ start: 'node server.js' }, { files: { 'server.js': APP }, flags });
  const session = new Session(new AppClient(app));
  const prover = new Prover({ app, sessions: [session], routes: [], site: new SiteMap(['/inbox']), files: [] });
  const verify = async (rule, path, { method = 'GET', mayWrite = false } = {}) => {
    const values = [{ in: method === 'GET' ? 'query' : 'body', name: 'q', value: '1' }];
    const request = { method, path, values, encoding: 'json' };
    return prover.conclude(rule, await prover.begin(rule, { request, slot: 0 }, session, mayWrite));
  };
  const replayAt = async (proof, path) => {
    const target = { ...proof.target, request: { ...proof.target.request, path } };
    return (await replayProof({ ...proof, target }, prover)).outcome;
  };
  return { app, session, prover, verify, replayAt };
}

test('a filter that answers 200, and a redirect that no browser follows, confirm nothing', async () => {
  const { verify } = await start();

  expect.soft(await verify('nosql-injection', '/blocklist', { method: 'POST' })).toBeUndefined();
  expect.soft(await verify('nosql-injection', '/length', { method: 'POST', mayWrite: true })).toBeUndefined();
  expect.soft(await verify('open-redirect', '/not-modified')).toBeUndefined();
});

test('a flag that the address itself holds is no leak, and one behind a new redirect is no fix', async () => {
  const { app, session, replayAt } = await start();
  const site = new SiteMap();
  site.paths.add(`/echo?q=${app.flags[0].value}`).add('/status');
  const leaks = await findLeaks([session], [], site, app.flags);

  expect(leaks.map(({ target }) => target.request.path)).toEqual(['/status']);
  expect(await replayAt(leaks[0], '/old-status')).toBe('still_open');
});

test('a route that moved, is gone, is busy or locks the visitor out is no verified fix', async () => {
  const { verify, replayAt } = await start();
  const proof = await verify('path-traversal', '/read');

  expect(await replayAt(proof, '/fixed')).toBe('fix_verified');
  for (const path of ['/moved', '/gone', '/busy', '/locks'])
    expect.soft(await replayAt(proof, path), path).toBe('inconclusive');
});

test('a page that fell to the catch-all, and a query whose rows are gone, are no verified fix', async () => {
  const { verify, replayAt } = await start();
  const proof = await verify('path-traversal', '/page');
  const query = { ...proof, rule: 'sql-injection', control: { status: 200, reply: 'HTTP/1.1 200 OK\n\n[{"id":1}]' } };

  expect(await replayAt(proof, '/gone')).toBe('inconclusive');
  expect(await replayAt(query, '/no-rows')).toBe('inconclusive');
  expect(await replayAt(query, '/rows')).toBe('fix_verified');
});

test('a session token in an address is masked, and a replay takes a new one from the links', async () => {
  const { session, prover } = await start();
  const values = Object.entries({ q: '1', sid: 'first-session-token' }).map(([name, value]) => ({
    in: 'query',
    name,
    value,
  }));
  const request = { method: 'GET', path: '/mine', values, encoding: 'form' };
  const proof = await prover.attempt('path-traversal', { request, slot: 0 });
  await session.get('/renew');
  const replay = await replayProof(proof, prover);

  expect(proof.curl).toContain('sid=[masked]');
  expect(replay.outcome).toBe('still_open');
  expect(JSON.stringify([proof, replay])).not.toContain('session-token');
});

test('inputs that went untried fail the layer', async () => {
  requirePackages('chromium');
  const { app } = await start();
  const report = { logins: [], replays: [], pagesCrawled: 0, requestsSent: 0, inputsTried: 0, inputsLeft: 0 };
  const results = { report, outcomes: new Map(), discoveries: [], failures: [] };
  const nothing = { logins: [], findings: [], ignored: [], routes: [], stored: [], snapshot: { files: [] } };
  await examine({ ...nothing, app, sweepSeconds: 0, onProgress() {} }, results);

  expect(results.failures).toEqual([
    '1 of the 1 inputs of the app went untried. Time ran out. Raise SANDBOX_RUN_SECONDS.',
  ]);
});

test.each([
  ['/read', false],
  ['/delete', true],
])('a finding at GET %s is probed as one that may write: %s', async (path, mayWrite) => {
  const { prover } = await start();
  const request = { method: 'GET', path, values: [{ in: 'query', name: 'q', value: '1' }], encoding: 'form' };
  const proof = await prover.proveFinding({ rule: 'path-traversal', steps: [] }, [{ request, slot: 0 }]);

  expect(proof.target.mayWrite).toBe(mayWrite);
});

test('a secret in a crawled path is masked in the reason why a finding is not confirmed', () => {
  const finding = { message: '', sink: '', steps: [], proofAttempt: { reason: 'No effect at GET /hook/hunter22' } };

  expect(maskFinding(finding, new Masker(['hunter22'])).proofAttempt.reason).toBe('No effect at GET /hook/[masked]');
});
