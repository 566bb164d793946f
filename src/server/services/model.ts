import { modelName } from '../../agents/index.ts';
import type { ModelAddress } from '../../core/agents.ts';

const providerUrls = {
  anthropic: 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
  compatible: undefined,
};

function headersOf({ provider, apiKey }: ModelAddress): Record<string, string> {
  if (provider === 'anthropic') return { 'x-api-key': apiKey ?? '', 'anthropic-version': '2023-06-01' };
  if (!apiKey) return {};
  return provider === 'google' ? { 'x-goog-api-key': apiKey } : { Authorization: `Bearer ${apiKey}` };
}

/** Reads the provider's record of the model, which needs the key and uses no tokens. */
export async function reachModel(model: ModelAddress, signal: AbortSignal): Promise<string> {
  // Local servers and gateways list their models, but often can't describe one.
  const address = model.baseUrl ? `${model.baseUrl}/models` : `${providerUrls[model.provider]}/models/${model.id}`;
  const reply = await fetch(address, { headers: headersOf(model), redirect: 'error', signal }).catch(() => {
    throw new Error(`${new URL(address).host} can't be reached.`);
  });
  // A refusal may quote the key.
  await reply.body?.cancel();
  if (!reply.ok)
    throw new Error(`${new URL(address).host} answered ${reply.status} when asked about ${modelName(model)}.`);
  return modelName(model);
}
