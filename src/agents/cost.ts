import { type AgentLimits, type ModelSettings, type Price, type TokenUsage, UNITS_PER_USD } from '../core/agents.ts';

export const MAX_AGENTS = 10_000;
export const MAX_STEPS = 200;
const DEFAULT_AGENTS = 15;
const DEFAULT_STEPS = 15;

/** Code runs at 3 to 4 bytes a token. */
export const BYTES_PER_TOKEN = 3;
const STEP_INPUT_TOKENS = 16_000;
const STEP_OUTPUT_TOKENS = 2000;
/** Each specialist brings this share of its steps for the survey and the validators, and never fewer than the least. */
const EXTRA_SHARE = 0.2;
const LEAST_EXTRA_STEPS = 3;
const PRICE_SCALE = 1_000_000;

/** The most that one call sends, and the most that it may get back. */
export function stepSize(model: ModelSettings) {
  const { contextTokens = Number.POSITIVE_INFINITY } = model;
  const outputTokens = Math.min(model.outputTokens ?? STEP_OUTPUT_TOKENS, Math.floor(contextTokens / 8));
  const inputTokens = Math.min(STEP_INPUT_TOKENS, contextTokens - outputTokens);
  return { inputTokens, inputBytes: inputTokens * BYTES_PER_TOKEN, outputTokens };
}

/** How much code a task holds, and how much a tool may return. */
export const taskCodeBytes = (model: ModelSettings) => Math.floor(stepSize(model).inputBytes / 4);
export const toolOutputBytes = (model: ModelSettings) => Math.floor(stepSize(model).inputBytes / 6);

/** Rounded up to a whole unit. */
export function costOf(price: Price, { input, cacheRead, cacheWrite, output }: TokenUsage): bigint {
  const part = (tokens: number, usd: number) => BigInt(tokens) * BigInt(Math.round(usd * PRICE_SCALE));
  const scaled =
    part(Math.max(0, input - cacheRead - cacheWrite), price.input) +
    part(cacheRead, price.cacheRead) +
    part(cacheWrite, price.cacheWrite) +
    part(output, price.output);
  const divisor = BigInt(PRICE_SCALE) * 1_000_000n;
  return (scaled * UNITS_PER_USD + divisor - 1n) / divisor;
}

/** With all of the input at its dearest. */
export function mostCostOf(price: Price, input: number, output: number): bigint {
  return costOf(price, { input, cacheRead: 0, cacheWrite: input, output });
}

export function fullStepCost(model: ModelSettings): bigint {
  const { inputTokens, outputTokens } = stepSize(model);
  return mostCostOf(model.price, inputTokens, outputTokens);
}

/** The steps that a scan of this size is priced on. */
export function stepAllowance({ numAgents, maxSteps }: Omit<AgentLimits, 'budget'>): number {
  return numAgents * (maxSteps + Math.max(LEAST_EXTRA_STEPS, Math.ceil(maxSteps * EXTRA_SHARE)));
}

/** The budget of a scan that names its agents and steps: every step full, with no help from the cache. */
export function costCeiling(model: ModelSettings | undefined, size: Omit<AgentLimits, 'budget'>): bigint {
  return model ? BigInt(stepAllowance(size)) * fullStepCost(model) : 0n;
}

/** Fills in what wasn't named. A budget alone starts specialists, most exposed routes first, while it lasts. */
export function resolveLimits(
  model: ModelSettings,
  { numAgents, maxSteps, budget }: Partial<AgentLimits>,
): AgentLimits {
  const size = {
    numAgents: numAgents ?? (budget === undefined ? DEFAULT_AGENTS : MAX_AGENTS),
    maxSteps: maxSteps ?? DEFAULT_STEPS,
  };
  return { ...size, budget: budget ?? costCeiling(model, size) };
}
