import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Box } from '../../sandbox/index.ts';
import { freshWord } from '../markers.ts';
import type { Verifier } from '../trial.ts';
import { LATE_EFFECT_MS } from './effects.ts';

interface Listener {
  port: number;
  /** The markers that we wait for, and whether each has been asked for. */
  expected: Map<string, boolean>;
}

const listeners = new WeakMap<Box, Promise<Listener>>();

/** A server of ours on the app's own loopback, which stands for an internal service. */
async function startListener(box: Box): Promise<Listener> {
  const expected = new Map<string, boolean>();
  const server = createServer(({ url = '' }, reply) => {
    for (const word of expected.keys()) if (url.includes(word)) expected.set(word, true);
    reply.writeHead(200, { 'content-type': 'application/json', connection: 'close' }).end('{}');
  });
  return { expected, port: await box.listen(0, (connection) => server.emit('connection', connection)) };
}

const spellings = [
  (address: string) => `http://127.0.0.1:${address}`,
  (address: string) => `127.0.0.1:${address}?`,
  (address: string) => `@127.0.0.1:${address}?`,
  (address: string) => `//127.0.0.1:${address}?`,
  (address: string) => `http://2130706433:${address}?`,
];

export const ssrf: Verifier = {
  techniques: (trial) => [
    async () => {
      const { box } = trial.app;
      const listener = listeners.get(box) ?? startListener(box);
      listeners.set(box, listener);
      const { port, expected } = await listener;
      const tries = [];
      for (const spell of spellings) {
        const word = freshWord();
        expected.set(word, false);
        tries.push({ word, probe: await trial.send(spell(`${port}/${word}`)) });
      }
      await sleep(LATE_EFFECT_MS);
      const hit = tries.find(({ word }) => expected.get(word));
      expected.clear();
      const summary = `The app fetched /${hit?.word} from a listener of ours on its loopback, at port ${port}.`;
      return hit && { probe: hit.probe, summary };
    },
  ],
};
