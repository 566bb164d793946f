import { APICallError } from 'ai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/agents/budget.ts';
import { costCeiling, parseModelSettings } from '../../src/agents/index.ts';
import { withRetries } from '../../src/agents/model/faults.ts';

const sonnet = { AI_MODEL: 'anthropic/claude-sonnet-4-6', AI_API_KEY: 'key' };
const local = { AI_MODEL: 'compatible/org/model', AI_BASE_URL: 'http://localhost:8080/v1/' };

test('a listed model has a price, a set price wins, and a name may hold slashes', () => {
  expect(parseModelSettings({ AI_MODEL: ' ' })).toBeUndefined();
  expect(parseModelSettings({ ...sonnet, AI_PRICE_OUTPUT: '9' }).price).toMatchObject({
    input: 3,
    output: 9,
    cacheWrite: 3.75,
  });
  expect(parseModelSettings({ ...local, AI_PRICE_INPUT: '0', AI_PRICE_OUTPUT: '0' })).toMatchObject({
    id: 'org/model',
    baseUrl: 'http://localhost:8080/v1',
  });
});

test.each([
  [{ AI_MODEL: 'gpt-4.1' }, 'AI_MODEL must be'],
  [{ AI_MODEL: 'openai/gpt-4.1' }, 'AI_API_KEY must be set'],
  [{ AI_MODEL: 'compatible/x' }, 'AI_BASE_URL must be set'],
  [{ ...local, AI_PRICE_INPUT: '1' }, 'has no known price'],
  [{ ...sonnet, AI_PRICE_INPUT: '-1' }, 'AI_PRICE_INPUT must be'],
  [{ ...sonnet, AI_BASE_URL: 'localhost:8080' }, 'AI_BASE_URL must be an http'],
  [{ ...sonnet, AI_EMBEDDING_MODEL: 'openai/text-embedding-3-small' }, 'AI_EMBEDDING_API_KEY must be set'],
])('%j is refused', (settings, message) => {
  expect(() => parseModelSettings(settings)).toThrow(message);
});

test('the ceiling is every step at its fullest, with a share for the survey and the validators', () => {
  const light = { numAgents: 15, maxSteps: 15 };
  expect(costCeiling(parseModelSettings(sonnet), light)).toBe(15n * 18n * 9000n);
  expect(costCeiling(undefined, light)).toBe(0n);
});

test('calls that end in any order never spend more than the budget, and none waits for ever', async () => {
  const amount = fc.bigInt({ min: 0n, max: 60n });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(fc.tuple(amount, amount), { maxLength: 12 }), async (order, calls) => {
      const budget = new Budget(100n);
      let charged = 0n;
      const all = calls.map(async ([most, cost]) => {
        if (!(await budget.reserve(most))) return;
        await order.schedule(Promise.resolve());
        const charge = budget.settle(most, cost);
        if (cost <= most) expect(charge).toBe(cost);
        charged += charge;
      });
      await order.waitFor(Promise.all(all));
      expect([budget.spent, charged <= 100n]).toEqual([charged, true]);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('a retry waits as long as Retry-After asks, and otherwise twice as long each time', async () => {
  const waits: number[] = [];
  const replies = [
    { statusCode: 429, responseHeaders: { 'retry-after': '20' } },
    { statusCode: 500 },
    { statusCode: 529 },
  ];
  const caller = {
    address: parseModelSettings(sonnet),
    prefix: 'AI',
    patience: parseModelSettings(sonnet),
    hasAnswered: true,
    signal: new AbortController().signal,
  };
  await withRetries(
    caller,
    async () => {
      const reply = replies.shift();
      if (reply) throw new APICallError({ message: 'Busy', url: '', requestBodyValues: {}, ...reply });
    },
    async (ms) => void waits.push(ms),
  );
  expect(waits.map((ms) => Math.floor(ms / 1000))).toEqual([20, 2, 4]);
});
