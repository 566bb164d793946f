import { randomUUID } from 'node:crypto';
import type { ModelSettings } from '../../src/core/agents.ts';

export interface Conversation {
  system: string;
  /** The first user message. */
  task: string;
  /** How many replies the conversation already holds. */
  turn: number;
  tools: string[];
  /** What the tools have answered so far. */
  results: string[];
  maxOutput: number;
}

export interface Answer {
  text?: string;
  /** An input that is a string is sent as it is, so it may be broken JSON. */
  calls?: { tool: string; input: unknown }[];
  refusal?: true;
  /** `cached` is a part of `input`. With null, the reply has no usage. */
  usage?: { input: number; output: number; cached?: number } | null;
}

// biome-ignore lint/suspicious/noExplicitAny: a request's JSON, which each format reads in its own way.
type Json = any;

interface WireFormat {
  path: RegExp;
  read(body: Json): Conversation;
  write(answer: Answer): unknown;
  error(status: number, message: string): unknown;
}

const textOf = (content: Json = ''): string =>
  typeof content === 'string' ? content : content.map((part: Json) => part.text ?? '').join('');
const having = (items: Json[], field: string, ...values: string[]) => items.filter((it) => values.includes(it[field]));
const asJson = (input: unknown) => (typeof input === 'string' ? input : JSON.stringify(input));
const openAiError = (_: number, message: string) => ({ error: { message, type: 'api_error', code: null } });

const anthropic: WireFormat = {
  path: /^\/v1\/messages$/,
  read: ({ system, messages, tools, max_tokens }) => ({
    system: textOf(system),
    task: textOf(messages[0].content),
    turn: having(messages, 'role', 'assistant').length,
    tools: tools.map(({ name }: Json) => name),
    results: messages
      .flatMap(({ content }: Json) => having(content, 'type', 'tool_result'))
      .map(({ content }: Json) => textOf(content)),
    maxOutput: max_tokens,
  }),
  write: ({ text, calls = [], refusal, usage }) => ({
    ...{ type: 'message', id: 'msg_1', role: 'assistant', model: 'scripted' },
    content: [
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ tool, input }) => ({ type: 'tool_use', id: `toolu_${randomUUID()}`, name: tool, input })),
    ],
    stop_reason: refusal ? 'refusal' : calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: usage
      ? {
          input_tokens: usage.input - (usage.cached ?? 0),
          cache_read_input_tokens: usage.cached,
          output_tokens: usage.output,
        }
      : undefined,
  }),
  error: (_, message) => ({ type: 'error', error: { type: 'api_error', message } }),
};

const chatCompletions: WireFormat = {
  path: /^\/v1\/chat\/completions$/,
  read: ({ messages, tools, max_tokens, max_completion_tokens }) => ({
    system: textOf(having(messages, 'role', 'system', 'developer')[0].content),
    task: textOf(having(messages, 'role', 'user')[0].content),
    turn: having(messages, 'role', 'assistant').length,
    tools: tools.map((tool: Json) => tool.function.name),
    results: having(messages, 'role', 'tool').map(({ content }) => textOf(content)),
    maxOutput: max_tokens ?? max_completion_tokens,
  }),
  write: ({ text = null, calls, refusal, usage }) => ({
    ...{ id: 'chatcmpl-1', object: 'chat.completion', created: 1, model: 'scripted' },
    choices: [
      {
        // A server that counts nothing is spare in other ways too.
        index: usage ? 0 : undefined,
        finish_reason: refusal ? 'content_filter' : calls ? 'tool_calls' : 'stop',
        message: {
          role: 'assistant',
          content: text,
          tool_calls: calls?.map(({ tool, input }) => ({
            id: `call_${randomUUID()}`,
            type: 'function',
            function: { name: tool, arguments: asJson(input) },
          })),
        },
      },
    ],
    usage: usage && {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cached ?? 0 },
    },
  }),
  error: openAiError,
};

const google: WireFormat = {
  path: /^\/v1\/models\/[^/]+:generateContent$/,
  read: ({ systemInstruction, contents, tools, generationConfig }) => ({
    system: textOf(systemInstruction.parts),
    task: textOf(contents[0].parts),
    turn: having(contents, 'role', 'model').length,
    tools: tools[0].functionDeclarations.map(({ name }: Json) => name),
    results: contents.flatMap(({ parts }: Json) =>
      parts.flatMap(({ functionResponse }: Json) => functionResponse?.response.content ?? []),
    ),
    maxOutput: generationConfig.maxOutputTokens,
  }),
  write: ({ text, calls = [], refusal, usage }) => ({
    candidates: [
      {
        finishReason: refusal ? 'SAFETY' : 'STOP',
        content: {
          role: 'model',
          parts: [
            ...(text ? [{ text }] : []),
            ...calls.map(({ tool, input }) => ({
              functionCall: { name: tool, args: input },
              thoughtSignature: 'c2ln',
            })),
          ],
        },
      },
    ],
    usageMetadata: usage
      ? { promptTokenCount: usage.input, candidatesTokenCount: usage.output, cachedContentTokenCount: usage.cached }
      : undefined,
  }),
  error: (code, message) => ({ error: { code, message, status: 'UNKNOWN' } }),
};

export const wireFormats: Record<ModelSettings['provider'], WireFormat> = {
  anthropic,
  openai: chatCompletions,
  google,
  compatible: chatCompletions,
};
