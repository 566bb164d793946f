import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { ModelSettings } from '../../src/core/agents.ts';
import { type Answer, type Conversation, wireFormats } from './model-wire.ts';

type Provider = ModelSettings['provider'];

export interface ModelRequest extends Conversation {
  role: 'survey' | 'specialist' | 'validator' | 'fixer';
  path: string;
  headers: IncomingHttpHeaders;
  /** The whole body, as it was sent. */
  raw: string;
  /** Settles if the caller hangs up before the reply. */
  aborted: Promise<void>;
}

export type Reply = Answer | { status: number; message?: string; headers?: Record<string, string> };
export type Script = (request: ModelRequest) => Reply | Promise<Reply>;

const rolesByTool: Record<string, ModelRequest['role']> = {
  verdict: 'validator',
  file_finding: 'specialist',
  propose_fix: 'fixer',
};

export const call = (tool: string, input: unknown): Answer => ({ calls: [{ tool, input }] });

/** Ends an agent's task: a specialist has reviewed all of its targets, and a validator upholds the finding. */
export function finish({ role, task }: ModelRequest): Answer {
  if (role === 'validator') return call('verdict', { upheld: true, reason: 'Nothing on the path checks the caller.' });
  if (role === 'fixer') return call('give_up', { reason: 'No patch.' });
  if (role === 'survey') return call('finish', { summary: 'A small web app.' });
  const reviewed = [...task.matchAll(/^Target (\d+):/gm)].map(([, number]) => Number(number));
  return call('finish', { reviewed });
}

export interface Filing {
  rule: string;
  file: string;
  line: number;
  quote: string;
  [field: string]: unknown;
}

/** Each specialist first files the findings whose files its task names. Then every agent finishes. */
export function filing(...findings: Filing[]): Script {
  return (request) => {
    const own = findings.filter(({ file }) => request.task.includes(file));
    if (request.role !== 'specialist' || request.turn > 0 || own.length === 0) return finish(request);
    const defaults = { severity: 'high', explanation: 'Any visitor can do this to any record.' };
    return { calls: own.map((finding) => ({ tool: 'file_finding', input: { ...defaults, ...finding } })) };
  };
}

function embeddingsOf({ input }: { input: string[] }) {
  const data = input.map((text, index) => ({ index, embedding: [1, text.length % 7, text.length % 3] }));
  return { data, usage: { prompt_tokens: 10 * input.length } };
}

/** A model provider that answers from a script. Unless a reply says otherwise, it uses 1,000 tokens in and 100 out. */
export async function startModelServer(script: Script = finish, provider: Provider = 'compatible') {
  const wire = wireFormats[provider];
  const server = createServer(async (incoming, response) => {
    const send = (status: number, body: unknown, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const body = await json(incoming).catch(() => undefined);
    const { url: path = '', headers } = incoming;
    if (body && path.endsWith('/embeddings')) {
      model.embedded.push(...(body as { input: string[] }).input);
      return send(200, embeddingsOf(body as { input: string[] }));
    }
    if (!body || !wire.path.test(path)) return send(404, wire.error(404, 'No such path.'));

    const conversation = wire.read(body);
    const role = conversation.tools.map((name) => rolesByTool[name]).find(Boolean) ?? 'survey';
    const aborted = new Promise<void>((resolve) => response.on('close', () => response.writableEnded || resolve()));
    const request: ModelRequest = { ...conversation, role, path, headers, raw: JSON.stringify(body), aborted };
    model.requests.push(request);
    const reply = await model.script(request);
    if (!('status' in reply)) return send(200, wire.write({ usage: { input: 1000, output: 100 }, ...reply }));
    return send(reply.status, wire.error(reply.status, reply.message ?? 'Scripted failure.'), reply.headers);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  const model = {
    /** May be replaced between scans. */
    script,
    requests: [] as ModelRequest[],
    embedded: [] as string[],
    /** The settings that point at it. A default reply then costs 450 units, and a retry waits a millisecond. */
    env: {
      AI_MODEL: `${provider}/scripted`,
      AI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      AI_API_KEY: 'scripted-model-key',
      AI_PRICE_INPUT: '3',
      AI_PRICE_OUTPUT: '15',
      AI_RETRY_MS: '1',
    },
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return model;
}
