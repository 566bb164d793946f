import type { AgentStep, ModelSettings, TokenUsage, ToolCall } from '../../core/agents.ts';
import { BYTES_PER_TOKEN, stepSize } from '../cost.ts';
import { storable } from '../text.ts';
import type { buildRequest } from './conversation.ts';
import { StepFault, withRetries } from './faults.ts';
import { type ChatModel, connect, reasoningOptions } from './providers.ts';

export type Reply = Omit<AgentStep, 'agent' | 'index' | 'cost'>;
type Request = ReturnType<typeof buildRequest>;
type Result = Awaited<ReturnType<ChatModel['doGenerate']>>;

const MAX_CALLS = 16;
const MAX_TEXT = 20_000;
export const noUsage: TokenUsage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

const count = (value: number | undefined) => (Number.isFinite(value) ? Math.max(0, Math.ceil(value ?? 0)) : 0);
export const estimateTokens = (bytes: number) => Math.ceil(bytes / BYTES_PER_TOKEN);

function usageOf(
  { usage, content }: Result,
  { bytes }: Request,
  maxOutput: number,
): Pick<Reply, 'usage' | 'estimated'> {
  const [input, output] = [count(usage.inputTokens.total), count(usage.outputTokens.total)];
  const cacheRead = Math.min(input, count(usage.inputTokens.cacheRead));
  const cacheWrite = Math.min(input - cacheRead, count(usage.inputTokens.cacheWrite));
  // No request is empty, and no content is free: a zero there stands for "not counted".
  if (input > 0 && (output > 0 || content.length === 0)) return { usage: { input, cacheRead, cacheWrite, output } };
  const written = Math.min(maxOutput, estimateTokens(Buffer.byteLength(JSON.stringify(content))));
  return {
    usage: { input: input || estimateTokens(bytes), cacheRead, cacheWrite, output: output || written },
    estimated: true,
  };
}

function callsOf({ content }: Result, index: number): ToolCall[] {
  const calls = content.filter((part) => part.type === 'tool-call').slice(0, MAX_CALLS);
  return calls.map(({ toolCallId, toolName, input, providerMetadata = {} }, position) => {
    const isUsable =
      /^[\w.:-]{1,80}$/.test(toolCallId) && calls.findLastIndex((it) => it.toolCallId === toolCallId) === position;
    const signed = Object.entries(providerMetadata).flatMap(([provider, { thoughtSignature }]) =>
      typeof thoughtSignature === 'string' ? [[provider, { thoughtSignature }]] : [],
    );
    return {
      id: isUsable ? toolCallId : `call_${index}_${position}`,
      tool: storable(toolName, 80),
      input: storable(input, MAX_TEXT),
      ...(signed.length > 0 && { providerData: Object.fromEntries(signed) }),
    };
  });
}

function faultOf({ finishReason: { unified } }: Result, calls: ToolCall[]): Reply['fault'] {
  if (unified === 'content-filter') return 'refusal';
  if (calls.length > 0) return undefined;
  return unified === 'length' ? 'interrupted' : unified === 'error' ? 'malformed' : 'no_tool_call';
}

/** The model. It knows nothing of money: `Spending` pays for each call. */
export class Chat {
  private hasAnswered = false;

  private constructor(
    private readonly settings: ModelSettings,
    private readonly model: ChatModel,
  ) {}

  static async open(settings: ModelSettings): Promise<Chat> {
    return new Chat(settings, (await connect(settings)).chat(settings.id));
  }

  async ask(request: Request, index: number, signal: AbortSignal): Promise<Reply> {
    const { settings, hasAnswered } = this;
    const { prompt, tools, bytes } = request;
    const maxOutputTokens = stepSize(settings).outputTokens;
    const providerOptions = reasoningOptions(settings);
    // A small model may never call a tool unless its server forces one. Anthropic rejects this for a model that reasons.
    const toolChoice = { type: request.insists && settings.provider !== 'anthropic' ? 'required' : 'auto' } as const;
    try {
      const result = await withRetries(
        { address: settings, prefix: 'AI', patience: settings, hasAnswered, signal },
        (abortSignal) =>
          this.model.doGenerate({ prompt, tools, toolChoice, maxOutputTokens, providerOptions, abortSignal }),
      );
      this.hasAnswered = true;
      const text = storable(result.content.map((part) => (part.type === 'text' ? part.text : '')).join(''), MAX_TEXT);
      const calls = callsOf(result, index);
      const fault = faultOf(result, calls);
      return { ...usageOf(result, request, maxOutputTokens), text, calls: fault ? [] : calls, fault };
    } catch (error) {
      if (!(error instanceof StepFault)) throw error;
      const lost = { text: storable(error.message), calls: [], fault: error.fault };
      if (!error.billed) return { ...lost, usage: noUsage };
      return { ...lost, usage: { ...noUsage, input: estimateTokens(bytes), output: maxOutputTokens }, estimated: true };
    }
  }
}
