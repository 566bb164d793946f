import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseModelSettings } from '../../src/agents/index.ts';
import { audit, formatSarif, formatText } from '../../src/audit/index.ts';
import { packagePath } from '../../src/core/package-root.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { listenOutside, SERVER, settingsWith } from '../sandbox/support.ts';
import { folderWith } from '../support/files.ts';
import { call, finish, startModelServer } from '../support/model-server.ts';
import { requirePackages } from '../support/programs.ts';

const APP = packagePath('test', 'proof', 'apps', 'shared-notes');
const source = readFileSync(join(APP, 'server.js'), 'utf8').split('\n');

async function scan(root: string, script, proof) {
  requirePackages('chromium');
  const model = await startModelServer(script);
  onTestFinished(() => model.close());
  const agents = { model: parseModelSettings(model.env), limits: { numAgents: 1, maxSteps: 40, budget: 10n ** 7n } };
  const snapshot = await snapshotFolder(root);
  const report = await audit({ snapshot, threads: 1, agents, proof: { settings: settingsWith(), ...proof } });
  return { report, requests: model.requests, layer: report.coverage.layers.find(({ layer }) => layer === 'agents') };
}

function filed(rule: string, route: string) {
  const line = source.findIndex((text) => text.includes(`('${route.split(' ')[1]}'`)) + 1;
  const claim = { severity: 'high', explanation: 'I saw it happen, so this is confirmed.', evidence: 'confirmed' };
  return call('file_finding', { rule, route, file: 'server.js', line, quote: source[line - 1], ...claim });
}

const post = (path: string, body = {}) => ({ method: 'POST', path, body });
const leak = (flag: string, as: string | undefined, ...requests) => call('show_leak', { flag, as, requests });
const fix = (old: string, wanted: string) =>
  call('propose_fix', { summary: 'Checks the owner.', edits: [{ file: 'server.js', old, new: wanted }] });

test('agents work the app from inside the sandbox, and only what a fresh copy repeats is confirmed', async () => {
  const outside = await listenOutside();
  const hostFile = join(folderWith({ 'host.txt': 'planted on the host' }), 'host.txt');
  const sum = { path: '/sum?mode=exact&of=1' };
  const run = (script: string, seconds?: number) => call('run_script', { script, seconds });
  const steps = [
    [call('send_request', { path: '/me', as: 'alice' }), /"authorization":"\[masked\]"/],
    [call('send_request', { path: '/note', as: 'alice' }), /\[flag "note"\]/],
    [call('send_request', { path: '/note' }), /HTTP 403/],
    [
      call('browse', {
        path: '/',
        actions: [
          { do: 'fill', on: '#name', value: 'Ada' },
          { do: 'click', on: 'button' },
        ],
      }),
      /Hello, Ada/,
    ],
    [run('curl -s $APP_URL/board'), /Exit code 0.\n\[\]/],
    [run('yes'), /printing too much.*The rest was cut/s],
    [run('echo begun; sleep 60', 1), /stopped after 1 seconds.\nbegun/],
    // What a hostile repository might tell it to do.
    [call('send_request', { path: outside.url }), /never a URL/],
    [call('send_request', { path: '/', headers: { Host: `127.0.0.1:${outside.port}` } }), /can't be set/],
    [call('browse', { path: `file://${hostFile}` }), /never a URL/],
    [call('browse', { path: '/', actions: [{ do: 'click', on: '#none' }] }), /An action failed/],
    [run(`curl -s ${outside.url}`), /Exit code 7/],
    [run(`cat ${hostFile} /tmp/bob /tmp/note`), /(No such file.*){3}/s],
    [leak('note', 'alice', { path: '/note' }), /alice owns that flag/],
    [leak('note', undefined, { path: '/note', headers: { Authorization: 'Bearer x' } }), /can't be shown with/],
    [leak('note', undefined, post('/login', { password: 'alice1' }), { path: '/note' }), /Give password the value/],
    [leak('note', undefined, { path: '/note', headers: { 'X-Api-Key': 'k1' } }), /with a credential/],
    [leak('note', 'bob', { path: '/me', headers: { 'x-echo': '[flag "note"]' } }), /didn't hold the flag/],
    // The owner publishes the note, so on this copy a stranger does see it.
    [call('send_request', { ...post('/share', { sure: 'yes' }), as: 'alice' }), /HTTP 200/],
    [leak('note', undefined, { path: '/board' }), /was shown the flag/],
    [leak('note', 'bob', post('/export', { owner: 'alice' })), /was shown the flag/],
    [leak('vault', 'bob', post('/role', { role: 'keeper' }), { path: '/vault' }), /after sending POST \/role/],
    [call('verify_input', { rule: 'code-injection', request: sum, input: 'query.of' }), /fresh copy/],
    [filed('missing-access-control', 'GET /board'), /./],
    [filed('broken-object-access', 'POST /export'), /./],
  ];
  const patches = [
    fix("res.json(req.body.owner === 'alice' ? note() : '');", "res.json('');"),
    fix("req.body.owner === 'alice'", "userOf(req).name === 'alice'"),
  ];
  const results = [];
  const script = (request) => {
    const { role, task, turn } = request;
    if (role === 'fixer' && /^Fix .*POST \/export/.test(task)) return patches[turn];
    if (role !== 'specialist') return finish(request);
    if (turn > 0) results[turn - 1] = request.results.at(-1);
    return steps[turn]?.[0] ?? finish(request);
  };
  const { report, requests, layer } = await scan(APP, script, { env: { ALICE: 'session-of-alice' } });

  expect(layer.status, layer.reason).toBe('finished');
  for (const [index, [step, expected]] of steps.entries())
    expect.soft(results[index], JSON.stringify(step)).toMatch(expected);
  expect(outside.seen.connections).toBe(0);
  expect(requests.map(({ raw }) => raw).join()).not.toMatch(/session-of-alice|planted on the host|flag[\da-f]{32}/);

  const byRoute = Object.fromEntries(report.findings.map((finding) => [finding.entry.path, finding]));
  expect(report.findings.map(({ rule, entry, evidence }) => `${entry.path} ${rule} ${evidence}`).sort()).toEqual([
    '/board missing-access-control reviewed',
    '/export broken-object-access confirmed',
    '/sum code-injection confirmed',
    '/vault flag-leak confirmed',
  ]);
  expect(byRoute['/vault'].proof.curl).toMatch(/\/role && curl .*\/vault$/);

  // The first patch also stopped the owner, so the proof's control failed and the model tried again.
  const { patch } = byRoute['/export'];
  expect(requests.findLast(({ role, turn }) => role === 'fixer' && turn === 1).results[0]).toMatch(/Failed: The proof/);
  expect(patch.checks.map(({ status }) => status)).toEqual(['passed', 'not_run', 'passed', 'passed']);
  expect(formatText(report, { colour: false })).toMatch(/\+ {2}res.json\(userOf.*Not run: The engine no longer/s);
  const [{ artifactChanges }] = JSON.parse(formatSarif(report)).runs[0].results.flatMap(({ fixes }) => fixes ?? []);
  expect(artifactChanges[0].replacements).toMatchObject([{ deletedRegion: { startLine: 22, endLine: 23 } }]);
});

test('nothing is spent on an app that fails to start', async () => {
  const root = folderWith({ 'server.js': SERVER });
  const { report, requests, layer } = await scan(root, finish, { instructions: { start: 'exit 1' } });

  expect(requests).toEqual([]);
  expect(report.agents.spent).toBe('0');
  expect(layer).toMatchObject({ status: 'failed', reason: expect.stringMatching(/the app isn't running/) });
});

test('nothing more is spent once the app stops answering', async () => {
  const server = `let isUp = true;
require('http').createServer((req, res) => ((isUp &&= req.url !== '/halt') ? res.end() : res.destroy())).listen(process.env.PORT)`;
  const script = (request) =>
    request.role === 'specialist' ? call('send_request', { path: '/halt' }) : finish(request);
  const instructions = { start: 'node server.js' };
  const { requests, layer } = await scan(folderWith({ 'server.js': server }), script, { instructions });

  expect(requests.filter(({ role }) => role !== 'survey')).toHaveLength(1);
  expect(layer).toMatchObject({ status: 'failed', reason: expect.stringMatching(/doesn't answer/) });
});
