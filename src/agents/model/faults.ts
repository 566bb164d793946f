import { setTimeout as sleep } from 'node:timers/promises';
import { APICallError } from 'ai';
import type { AgentStep, AgentsReport, ModelAddress, ModelSettings } from '../../core/agents.ts';
import { messageOf } from '../../core/errors.ts';
import { modelName } from '../settings.ts';

/** Ends the whole layer. */
export class LayerFailure extends Error {
  constructor(
    message: string,
    readonly failReason?: AgentsReport['failReason'],
  ) {
    super(message);
  }
}

/** Costs one step. `billed`: the model did the work, though its reply was lost. */
export class StepFault extends Error {
  constructor(
    message: string,
    readonly fault: NonNullable<AgentStep['fault']>,
    readonly billed = false,
  ) {
    super(message);
  }
}

const OUTAGE_TRIES = 5;
/** Rate limits are counted by the minute, so these waits add up to more than one. */
const RATE_LIMIT_TRIES = 8;
const LONGEST_BACKOFF_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 120_000;
const TIMEOUT_TRIES = 2;

const BAD_KEY = /api[ _-]key (is )?(not valid|invalid|expired)|(invalid|incorrect)[ _-](x-)?api[ _-]key/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const CONTEXT_FULL =
  /context[ _](length|size|window)|prompt is too long|too many tokens|exceeds the maximum number of tokens/i;
const REFUSED = /content[ _](filter|policy|management)|invalid_prompt|usage polic/i;
/** llama.cpp and others answer with an error when the model's own output can't be parsed. */
const BAD_OUTPUT = /failed to parse (tool|input)|tool_use_failed|error parsing tool call|does not match the expected/i;

export interface Caller {
  address: ModelAddress;
  /** `AI` or `AI_EMBEDDING`. */
  prefix: string;
  patience: Pick<ModelSettings, 'retryMs' | 'timeoutMs'>;
  /** Until the provider has answered once, a request that it rejects points to the settings. */
  hasAnswered: boolean;
  signal: AbortSignal;
}

/** The provider's own words. Some quote the key. */
function quote(error: unknown, { apiKey }: ModelAddress): string {
  const text = messageOf(error).replace(/\s+/g, ' ');
  return (apiKey ? text.replaceAll(apiKey, '[key]') : text).slice(0, 300);
}

/** Undefined if the call is worth repeating. */
function diagnose(error: unknown, { address, prefix, hasAnswered }: Caller): Error | undefined {
  const [name, said] = [modelName(address), quote(error, address)];
  if (!APICallError.isInstance(error)) {
    // A connection that breaks surfaces as a TypeError with a cause.
    return error instanceof TypeError && error.cause ? undefined : new StepFault(said, 'malformed', true);
  }
  const { statusCode: status, responseBody } = error;
  if (status === undefined) return undefined;
  const text = `${error.message} ${responseBody}`;
  if (status < 300) {
    if (responseBody === undefined) return undefined;
    if (hasAnswered || responseBody.trimStart().startsWith('{')) return new StepFault(said, 'malformed', true);
    if (/^(data|event):/.test(responseBody))
      return new LayerFailure(`The server of ${name} streams its replies unasked. Turn its streaming off.`);
    return new LayerFailure(`The reply for ${name} isn't a model's. Check ${prefix}_BASE_URL.`);
  }
  if (status === 403 && hasAnswered && REFUSED.test(text)) return new StepFault(said, 'refusal');
  if (status === 401 || status === 403 || BAD_KEY.test(text)) {
    return new LayerFailure(`The provider of ${name} refused the API key (HTTP ${status}). Check ${prefix}_API_KEY.`);
  }
  if (status === 402 || NO_CREDIT.test(text)) {
    return new LayerFailure(`The account behind ${prefix}_API_KEY has no credit left. The provider says: ${said}`);
  }
  if (status === 404 || status < 400) {
    return new LayerFailure(`${name} wasn't found (HTTP ${status}). Check ${prefix}_MODEL and ${prefix}_BASE_URL.`);
  }
  if (status === 429 || status === 408 || status === 409) return undefined;
  if (status === 413 || CONTEXT_FULL.test(text)) return new StepFault(said, 'context_full');
  if (BAD_OUTPUT.test(text)) return new StepFault(said, 'malformed', true);
  if (status >= 500) return undefined;
  if (REFUSED.test(text)) return new StepFault(said, 'refusal');
  if (hasAnswered) return new StepFault(said, 'malformed');
  return new LayerFailure(`The provider of ${name} rejected the request (HTTP ${status}): ${said}`);
}

/** `Retry-After` holds seconds or a date. */
function askedWaitMs(header = ''): number | undefined {
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : wait;
}

/** Makes a call, backing off while the provider is busy or down. Throws a `LayerFailure` or a `StepFault`. */
export async function withRetries<Result>(
  caller: Caller,
  call: (signal: AbortSignal) => PromiseLike<Result>,
  wait = (ms: number, signal: AbortSignal): Promise<void> => sleep(ms, undefined, { signal }),
): Promise<Result> {
  const { address, signal } = caller;
  const { retryMs, timeoutMs } = caller.patience;
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      return await call(AbortSignal.any([signal, timeout]));
    } catch (error) {
      signal.throwIfAborted();
      const final = timeout.aborted ? undefined : diagnose(error, caller);
      if (final) throw final;
      const { statusCode, responseHeaders } = APICallError.isInstance(error) ? error : ({} as Partial<APICallError>);
      const asked = askedWaitMs(responseHeaders?.['retry-after']) ?? 0;
      const allowed = timeout.aborted ? TIMEOUT_TRIES : statusCode === 429 ? RATE_LIMIT_TRIES : OUTAGE_TRIES;
      if (tries >= allowed || asked > LONGEST_RETRY_AFTER_MS) {
        const cause = timeout.aborted
          ? `It gave no reply in ${timeoutMs / 1000} seconds. For a slow model, lower AI_CONCURRENCY or AI_OUTPUT_TOKENS.`
          : `${statusCode ? `HTTP ${statusCode}: ` : ''}${quote(error, address)}`;
        throw new LayerFailure(
          `The provider of ${modelName(address)} is unavailable (agent_server_unavailable). ${cause}`,
          'agent_server_unavailable',
        );
      }
      const backoff = Math.min(LONGEST_BACKOFF_MS, retryMs * 2 ** (tries - 1)) * (1 + Math.random() / 4);
      await wait(Math.max(asked, backoff), signal);
    }
  }
}
