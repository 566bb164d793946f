import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseModelSettings, resolveLimits } from '../../src/agents/index.ts';
import { audit } from '../../src/audit/index.ts';
import type { AgentLimits, AgentsRequest, ModelSettings } from '../../src/core/agents.ts';
import type { AuditEvent, Report } from '../../src/core/report.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { cleanUps } from '../support/clean-ups.ts';
import { type Files, folderWith } from '../support/files.ts';
import { type Script, startModelServer } from '../support/model-server.ts';

let sharedCache: string | undefined;

/** These tests are about the agents, so the engine traces each app once for a whole file of them. */
function cacheDir(): string {
  if (sharedCache) return sharedCache;
  sharedCache = mkdtempSync(join(tmpdir(), 'proofline-test-'));
  cleanUps.push(async () => {
    rmSync(sharedCache, { recursive: true });
    sharedCache = undefined;
  });
  return sharedCache;
}

export const shop = {
  'app.js': `const express = require('express');
const { Pool } = require('pg');
const { requireUser } = require('./auth');
const { ordersOf } = require('./orders');
const db = new Pool();
const app = express();
app.get('/about', (req, res) => res.send('A shop'));
app.get('/api/orders', requireUser, async (req, res) => res.json(await ordersOf(req.user.id)));
app.post('/api/orders', requireUser, (req, res) => res.sendStatus(201));
app.get('/api/orders/:id', requireUser, async (req, res) => {
  res.json(await db.query(\`SELECT * FROM orders WHERE id = \${req.params.id}\`));
});
app.delete('/api/orders/:id', async (req, res) => {
  await db.query('DELETE FROM orders WHERE id = $1', [req.params.id]);
  res.end();
});
`,
  'auth.js': 'exports.requireUser = (req, res, next) => (req.user ? next() : res.sendStatus(401));\n',
  'orders.js': 'exports.ordersOf = function ordersOf(owner) {\n  return [{ owner }];\n};\n',
};

export const openDelete = { rule: 'missing-access-control', file: 'app.js', line: 14, quote: 'DELETE FROM orders' };

export const manyRoutes = (count: number) => ({
  'app.js': `const app = require('express')();\n${Array.from({ length: count }, (_, n) => `app.get('/page${n}', (req, res) => res.end());\n`).join('')}`,
});

export interface Options extends Partial<AgentLimits>, Pick<AgentsRequest, 'steps' | 'diff'> {
  files?: Files;
  root?: string;
  provider?: ModelSettings['provider'];
  env?: (own: Record<string, string>) => Record<string, string>;
  signal?: AbortSignal;
}

/** Audits an app with one specialist, unless told otherwise, against a scripted model. */
export async function review(script: Script, options: Options = {}) {
  const { files = shop, root = folderWith(files), provider, env, steps, diff, signal, ...limits } = options;
  const server = await startModelServer(script, provider);
  onTestFinished(() => void server.close());
  const model = parseModelSettings({ ...server.env, ...env?.(server.env) });
  const events: AuditEvent[] = [];
  const report = await audit({
    snapshot: await snapshotFolder(root),
    agents: { model, limits: resolveLimits(model, { numAgents: 1, ...limits }), steps, diff },
    threads: 1,
    cacheDir: cacheDir(),
    signal,
    onEvent: (event) => events.push(event),
  });
  // Fixers have tests of their own.
  const requests = server.requests.filter(({ role }) => role !== 'fixer');
  return { report, agents: report.agents, events, server, requests, paid: server.requests.length };
}

export const agentsLayer = ({ coverage }: Report) => coverage.layers.find(({ layer }) => layer === 'agents');
export const rulesOf = ({ findings }: Report) => findings.map(({ rule }) => rule).sort();
