import type { ModelAddress, Price } from '../core/agents.ts';

type Row = [input: number, output: number, cacheRead: number];

/** The providers' list prices, in USD for a million tokens, for prompts as short as ours. */
const listPrices: Record<string, Row> = {
  'anthropic/claude-haiku-4-5': [1, 5, 0.1],
  'anthropic/claude-sonnet-4-5': [3, 15, 0.3],
  'anthropic/claude-sonnet-4-6': [3, 15, 0.3],
  'anthropic/claude-sonnet-5': [2, 10, 0.2],
  'anthropic/claude-opus-4-5': [5, 25, 0.5],
  'anthropic/claude-opus-4-6': [5, 25, 0.5],
  'openai/gpt-4o': [2.5, 10, 1.25],
  'openai/gpt-4o-mini': [0.15, 0.6, 0.075],
  'openai/gpt-4.1': [2, 8, 0.5],
  'openai/gpt-4.1-mini': [0.4, 1.6, 0.1],
  'openai/gpt-5': [1.25, 10, 0.125],
  'openai/gpt-5-mini': [0.25, 2, 0.025],
  'openai/text-embedding-3-small': [0.02, 0, 0.02],
  'openai/text-embedding-3-large': [0.13, 0, 0.13],
  'google/gemini-2.5-pro': [1.25, 10, 0.125],
  'google/gemini-2.5-flash': [0.3, 2.5, 0.03],
  'google/gemini-embedding-001': [0.15, 0, 0.15],
};

const ANTHROPIC_CACHE_WRITE = 1.25;
const ANTHROPIC_CACHE_READ = 0.1;

/** A price that the operator sets wins over the list. Undefined if either side is unknown. */
export function priceOf(
  { provider, id }: Pick<ModelAddress, 'provider' | 'id'>,
  set: { input?: number; output?: number },
): Price | undefined {
  const isAnthropic = provider === 'anthropic';
  // Anthropic's dated names cost what their aliases do. OpenAI's don't always.
  const listed = listPrices[`${provider}/${isAnthropic ? id.replace(/-\d{8}$/, '') : id}`];
  const input = set.input ?? listed?.[0];
  const output = set.output ?? listed?.[1];
  if (input === undefined || output === undefined) return undefined;
  const readShare = listed ? listed[2] / listed[0] : isAnthropic ? ANTHROPIC_CACHE_READ : 1;
  return { input, output, cacheRead: input * readShare, cacheWrite: input * (isAnthropic ? ANTHROPIC_CACHE_WRITE : 1) };
}
