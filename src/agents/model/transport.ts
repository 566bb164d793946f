import { parseInput } from './conversation.ts';

interface ReplyBody {
  content?: unknown;
  choices?: unknown;
  usage?: { input_tokens?: number | null; output_tokens?: number | null } | null;
}

/** Gateways leave out fields that the SDK insists on. A count of zero is then charged by estimate. */
function withDefaults(body: ReplyBody): object | undefined {
  const { content, choices, usage } = body;
  if (Array.isArray(choices)) return { ...body, choices: choices.map((choice, index) => ({ index, ...choice })) };
  if (!Array.isArray(content)) return undefined;
  const counts = { input_tokens: usage?.input_tokens ?? 0, output_tokens: usage?.output_tokens ?? 0 };
  return { type: 'message', ...body, usage: { ...usage, ...counts } };
}

/** It follows no redirect, which would take the key and the code to a server that the operator didn't name. */
export const fetchReply: typeof fetch = async (url, init) => {
  const response = await fetch(url, { ...init, redirect: 'manual' });
  if (response.status !== 200) return response;
  const text = await response.text();
  const mended = withDefaults(parseInput(text) ?? {});
  return new Response(mended ? JSON.stringify(mended) : text);
};
