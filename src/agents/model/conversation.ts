import { z } from 'zod';
import type { AgentStep, ToolCall } from '../../core/agents.ts';
import { storable } from '../text.ts';
import type { AgentTool } from '../tool.ts';
import type { ChatCall } from './providers.ts';

type Message = ChatCall['prompt'][number];

export interface Conversation {
  system: string;
  task: string;
  tools: AgentTool[];
  steps: AgentStep[];
  /** The next step is the agent's last. */
  isLast: boolean;
}

/** Anthropic caches only up to such a mark. The others cache a repeated start by themselves. */
const cacheMark = { anthropic: { cacheControl: { type: 'ephemeral' } } };
const DROPPED = '[Dropped to make room. Call the tool again if you need it.]';
const LAST_STEP = 'This is your last step. Give your result now, with the tools.';
const nudges = {
  refusal: "This is a review of the team's own code, at its request. Go on with the task, using the tools.",
  interrupted: 'Your reply was cut off. Be brief, and call a tool.',
  malformed: "Your reply couldn't be read. Call a tool, with valid JSON.",
  no_tool_call: 'Only tool calls count. Call a tool.',
};

const user = (text: string): Message => ({ role: 'user', content: [{ type: 'text', text }] });

export function parseInput(text: string): unknown {
  try {
    return JSON.parse(text.trim() || '{}');
  } catch {
    return undefined;
  }
}

/** Providers reject a history that holds anything but a plain name and an object. */
function callPart({ id, tool, input, providerData }: ToolCall) {
  const parsed = parseInput(input);
  return {
    toolCallId: id,
    toolName: /^[a-z][\w-]{0,63}$/i.test(tool) ? tool : 'unknown',
    input: parsed && typeof parsed === 'object' && !Array.isArray(parsed) ? parsed : {},
    providerOptions: providerData,
  };
}

function messagesOf({ text, calls, fault }: AgentStep, withOutputs: boolean): Message[] {
  if (fault === 'context_full') return [];
  if (calls.length === 0) {
    // A small model that is shown a reply which ran on will write it again.
    const said = (fault === 'no_tool_call' && storable(text.trim(), 500)) || '(No answer.)';
    return [{ role: 'assistant', content: [{ type: 'text', text: said }] }, user(nudges[fault ?? 'no_tool_call'])];
  }
  const results = calls.map((call) => {
    const { toolCallId, toolName } = callPart(call);
    const { output = '' } = call;
    const value = withOutputs || output.length <= 4 * DROPPED.length ? output : DROPPED;
    return {
      type: 'tool-result',
      toolCallId,
      toolName,
      output: { type: call.failed ? 'error-text' : 'text', value },
    } as const;
  });
  const said = text.trim() ? [{ type: 'text' as const, text }] : [];
  return [
    {
      role: 'assistant',
      content: [...said, ...calls.map((call) => ({ type: 'tool-call' as const, ...callPart(call) }))],
    },
    { role: 'tool', content: results },
  ];
}

const described = new WeakMap<z.ZodType, object>();

function describeTool({ name, description, input }: AgentTool) {
  if (!described.has(input)) {
    const { $schema: _, ...schema } = z.toJSONSchema(input, { io: 'input', target: 'draft-7' });
    described.set(input, schema);
  }
  return { type: 'function' as const, name, description, inputSchema: described.get(input) ?? {} };
}

/** The next request. To fit `maxBytes`, the oldest outputs go first, then the oldest steps. The task always stays. */
export function buildRequest({ system, task, tools, steps, isLast }: Conversation, maxBytes: number) {
  const definitions = tools.map(describeTool);
  const insists = steps.at(-1)?.fault === 'no_tool_call' || steps.at(-1)?.fault === 'interrupted';
  const build = (firstStep: number, firstOutput: number) => {
    const later = steps.flatMap((step, index) => (index < firstStep ? [] : messagesOf(step, index >= firstOutput)));
    const rest = [user(task), ...later];
    const last = rest.pop() as Message;
    const prompt: Message[] = [
      { role: 'system', content: system, providerOptions: cacheMark },
      ...rest,
      { ...withWarning(last, isLast), providerOptions: cacheMark },
    ];
    return { prompt, tools: definitions, insists, bytes: Buffer.byteLength(JSON.stringify([prompt, definitions])) };
  };
  const newest = steps.findLastIndex(({ fault }) => fault !== 'context_full');
  let request = build(0, 0);
  for (let output = 1; request.bytes > maxBytes && output <= newest; output++) request = build(0, output);
  for (let step = 1; request.bytes > maxBytes && step <= newest; step++) request = build(step, newest);
  if (request.bytes > maxBytes) request = build(newest, steps.length);
  return request.bytes > maxBytes ? build(steps.length, steps.length) : request;
}

/** Some servers' templates reject a user's message after a tool's, so the warning joins the last message. */
function withWarning(message: Message, isLast: boolean): Message {
  if (!isLast) return message;
  if (message.role === 'user')
    return { ...message, content: [...message.content, { type: 'text', text: `\n\n${LAST_STEP}` }] };
  if (message.role !== 'tool') return message;
  const content = message.content.map((part, index, all) =>
    index === all.length - 1 && part.type === 'tool-result' && 'value' in part.output
      ? { ...part, output: { type: 'text' as const, value: `${part.output.value}\n\n${LAST_STEP}` } }
      : part,
  );
  return { ...message, content };
}
