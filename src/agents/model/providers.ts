import type { EmbeddingModel, LanguageModel } from 'ai';
import type { ModelAddress } from '../../core/agents.ts';
import { fetchReply } from './transport.ts';

export type ChatModel = Extract<LanguageModel, { specificationVersion: 'v3' }>;
export type ChatCall = Parameters<ChatModel['doGenerate']>[0];

interface Provider {
  chat(id: string): ChatModel;
  embeddingModel(id: string): Extract<EmbeddingModel, { specificationVersion: 'v3' }>;
}

const homes = {
  anthropic: 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
};

function baseUrlOf({ provider, baseUrl = '' }: ModelAddress): string {
  if (provider === 'compatible') return baseUrl;
  if (!baseUrl) return homes[provider];
  return new URL(baseUrl).pathname === '/' ? `${baseUrl}${new URL(homes[provider]).pathname}` : baseUrl;
}

/** The address and the key are always given, so that the SDK never takes them from its own variables. */
export async function connect(address: ModelAddress): Promise<Provider> {
  const options = { baseURL: baseUrlOf(address), apiKey: address.apiKey ?? 'unset', fetch: fetchReply };
  if (address.provider === 'anthropic') return (await import('@ai-sdk/anthropic')).createAnthropic(options);
  if (address.provider === 'openai') return (await import('@ai-sdk/openai')).createOpenAI(options);
  if (address.provider === 'google') return (await import('@ai-sdk/google')).createGoogleGenerativeAI(options);
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const server = createOpenAICompatible({ ...options, name: 'compatible', apiKey: address.apiKey });
  return { chat: (id) => server.chatModel(id), embeddingModel: (id) => server.embeddingModel(id) };
}

/** A model's reasoning counts against a step's output, so it is kept short enough to leave room for the answer. */
export function reasoningOptions({ provider, id }: ModelAddress): ChatCall['providerOptions'] {
  if (provider === 'openai' && /^(o[34]|gpt-5(-mini|-nano|-\d|$))/.test(id))
    return { openai: { reasoningEffort: 'low' } };
  if (provider !== 'google') return undefined;
  if (id.startsWith('gemini-2.5')) return { google: { thinkingConfig: { thinkingBudget: 512 } } };
  return id.startsWith('gemini-3') ? { google: { thinkingConfig: { thinkingLevel: 'low' } } } : undefined;
}
