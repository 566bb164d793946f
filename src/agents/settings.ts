import { type ModelAddress, type ModelSettings, providers } from '../core/agents.ts';
import { priceOf } from './prices.ts';

type Environment = Record<string, string | undefined>;

/** An `AI_*` setting can't be used. The message names it, and never quotes a key or an address. */
export class ModelSettingsError extends Error {}

const MAX_PRICE = 100_000;
/** A local model on a processor may need minutes. Node's own client gives up at five. */
const LONGEST_CALL_MS = 290_000;

function refuse(message: string): never {
  throw new ModelSettingsError(message);
}

function readPrice(env: Environment, name: string): number | undefined {
  const text = env[name];
  if (text === undefined) return undefined;
  if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= MAX_PRICE) return Number(text);
  return refuse(`${name} must be a number of USD for a million tokens, such as 2.5 or 0.`);
}

function readWhole(env: Environment, name: string, least: number, most: number): number | undefined {
  if (env[name] === undefined) return undefined;
  const value = Number(env[name]);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(`${name} must be a whole number from ${least} to ${most}.`);
}

function readAddress(env: Environment, prefix: string, chat?: ModelAddress): Omit<ModelAddress, 'price'> {
  const [, name, id] = /^([^/]+)\/(\S+)$/.exec(env[`${prefix}_MODEL`] ?? '') ?? [];
  const provider = providers.find((each) => each === name);
  if (!provider || !id) {
    return refuse(`${prefix}_MODEL must be anthropic/, openai/, google/ or compatible/, then the model's name.`);
  }
  // A key goes only to the server that it was set for.
  const shared = chat?.provider === provider && !env[`${prefix}_BASE_URL`] ? chat : undefined;
  const baseUrl = env[`${prefix}_BASE_URL`]?.replace(/\/+$/, '') ?? shared?.baseUrl;
  const apiKey = env[`${prefix}_API_KEY`] ?? shared?.apiKey;
  if (baseUrl !== undefined && !(/^https?:\/\//i.test(baseUrl) && URL.canParse(baseUrl))) {
    refuse(`${prefix}_BASE_URL must be an http or https address, such as http://localhost:8080/v1.`);
  }
  if (!baseUrl && provider === 'compatible') refuse(`${prefix}_BASE_URL must be set for a compatible/ model.`);
  if (!baseUrl && !apiKey) refuse(`${prefix}_API_KEY must be set for ${provider}.`);
  if (apiKey && !/^[\x21-\x7e]+$/.test(apiKey)) refuse(`${prefix}_API_KEY must be printable ASCII with no spaces.`);
  return { provider, id, baseUrl, apiKey };
}

function readEmbedding(env: Environment, chat: ModelAddress): ModelAddress | undefined {
  if (!env.AI_EMBEDDING_MODEL) return undefined;
  if (env.AI_EMBEDDING_MODEL.startsWith('anthropic/')) {
    refuse('AI_EMBEDDING_MODEL must be an openai/, google/ or compatible/ model.');
  }
  const address = readAddress(env, 'AI_EMBEDDING', chat);
  const price =
    priceOf(address, { input: readPrice(env, 'AI_EMBEDDING_PRICE'), output: 0 }) ??
    refuse('AI_EMBEDDING_PRICE must be set, in USD for a million tokens: the model has no known price. 0 is allowed.');
  return { ...address, price };
}

/** Reads the `AI_*` settings. Undefined if no model is set. A blank value counts as unset. */
export function parseModelSettings(environment: Environment): ModelSettings | undefined {
  const env = Object.fromEntries(Object.entries(environment).map(([name, text]) => [name, text?.trim() || undefined]));
  if (!env.AI_MODEL) return undefined;
  const address = readAddress(env, 'AI');
  const price =
    priceOf(address, { input: readPrice(env, 'AI_PRICE_INPUT'), output: readPrice(env, 'AI_PRICE_OUTPUT') }) ??
    refuse(
      `AI_PRICE_INPUT and AI_PRICE_OUTPUT must be set, in USD for a million tokens: ${modelName(address)} has no known price. 0 is allowed.`,
    );
  return {
    ...address,
    price,
    contextTokens: readWhole(env, 'AI_CONTEXT_TOKENS', 8000, 10_000_000),
    outputTokens: readWhole(env, 'AI_OUTPUT_TOKENS', 100, 64_000),
    concurrency: readWhole(env, 'AI_CONCURRENCY', 1, 64) ?? 4,
    retryMs: readWhole(env, 'AI_RETRY_MS', 1, 60_000) ?? 1000,
    timeoutMs: readWhole(env, 'AI_TIMEOUT_MS', 1, LONGEST_CALL_MS) ?? LONGEST_CALL_MS,
    embedding: readEmbedding(env, { ...address, price }),
  };
}

export function modelName({ provider, id }: Pick<ModelAddress, 'provider' | 'id'>): string {
  return `${provider}/${id}`;
}
