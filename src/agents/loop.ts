import { z } from 'zod';
import type { AgentEvent, AgentState, AgentStep, ModelSettings, ToolCall } from '../core/agents.ts';
import { messageOf } from '../core/errors.ts';
import { mostCostOf, stepSize, toolOutputBytes } from './cost.ts';
import type { Chat } from './model/chat.ts';
import { buildRequest, type Conversation, parseInput } from './model/conversation.ts';
import { LayerFailure } from './model/faults.ts';
import type { Spending } from './spending.ts';
import { storable } from './text.ts';
import type { AgentTool, ToolContext } from './tool.ts';

export interface Assignment extends Pick<AgentState, 'id' | 'role'> {
  /** The task in a line, for people. */
  title: string;
  system: string;
  task: string;
  tools: AgentTool[];
  maxSteps: number;
  /** What it must leave of the budget. */
  keep?: bigint;
}

export interface LoopParts {
  settings: ModelSettings;
  chat: Chat;
  spending: Spending;
  mask(text: string): string;
  whyDown?(): Promise<string | undefined>;
  emit(event: AgentEvent): void;
  signal: AbortSignal;
}

/** A token is at least a byte. This covers what a provider adds of its own, such as its instructions on tools. */
const HIDDEN_TOKENS = 1000;
/** The same fault this many times in a row ends an agent, which would otherwise pay for every step that it has. */
const FAULTS_IN_A_ROW = 4;
/** The tools of one step may together return this many full outputs. */
const OUTPUTS_PER_STEP = 2;

function clip(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return storable(text);
  return `${storable(Buffer.from(text).subarray(0, bytes).toString())}\n[Cut: the output is too long.]`;
}

function isStuck(steps: AgentStep[]): boolean {
  const last = steps.slice(-FAULTS_IN_A_ROW);
  return last.length === FAULTS_IN_A_ROW && last.every(({ fault }) => fault && fault === last[0]?.fault);
}

/** Runs agents, each a step at a time: a call to the model, then the tools that it asked for. */
export class AgentLoop {
  readonly agents: AgentState[] = [];
  private firstCall?: Promise<unknown>;

  constructor(private readonly parts: LoopParts) {}

  async run({ id, role, title, ...assignment }: Assignment): Promise<AgentState> {
    const { emit, mask } = this.parts;
    const agent: AgentState = { id, role, task: storable(mask(title), 300), state: 'running', steps: 0, spent: '0' };
    this.agents.push(agent);
    emit({ type: 'agent', agent: { ...agent } });
    let stoppedBy: AgentState['stoppedBy'] = 'failure';
    try {
      stoppedBy = await this.takeSteps(agent, { ...assignment, task: storable(mask(assignment.task)) });
      return agent;
    } finally {
      Object.assign(agent, stoppedBy ? { state: 'stopped', stoppedBy } : { state: 'finished' });
      emit({ type: 'agent', agent: { ...agent } });
    }
  }

  private async takeSteps(
    agent: AgentState,
    { system, task, tools, maxSteps, keep = 0n }: Omit<Assignment, 'id' | 'role' | 'title'>,
  ): Promise<AgentState['stoppedBy']> {
    const { spending, emit, signal } = this.parts;
    const stored = spending.stepsOf(agent.id);
    const steps: AgentStep[] = [];
    for (let index = 0; index < maxSteps; index++) {
      signal.throwIfAborted();
      const conversation = { system, task, tools, steps, isLast: index === maxSteps - 1 };
      const step = stored.find((each) => each.index === index) ?? (await this.buyStep(agent, conversation, keep));
      if (!step) return 'budget';
      steps.push(step);
      Object.assign(agent, { steps: steps.length, spent: String(spending.spentBy(agent.id)) });
      const hasEnded = await this.runCalls(step, tools);
      if (step.calls.length > 0) await spending.save(step);
      emit({ type: 'step', step });
      if (hasEnded) return undefined;
      emit({ type: 'agent', agent: { ...agent } });
      if (isStuck(steps)) return 'model';
    }
    return steps.every(({ fault }) => fault) ? 'model' : 'steps';
  }

  private async buyStep({ id, role }: AgentState, conversation: Conversation, keep: bigint) {
    const { settings, chat, spending, whyDown, mask, signal } = this.parts;
    const { inputBytes, outputTokens } = stepSize(settings);
    const { steps } = conversation;
    const overflows = steps.filter(({ fault }) => fault === 'context_full').length;
    const request = buildRequest(conversation, inputBytes * (2 / 3) ** overflows);
    const most = mostCostOf(settings.price, request.bytes + HIDDEN_TOKENS, outputTokens);
    const buy = () =>
      spending.pay({ agent: id, index: steps.length, price: settings.price, most, keep }, async () => {
        const reason = role === 'fixer' ? undefined : await whyDown?.();
        if (reason) throw new LayerFailure(reason);
        const reply = await chat.ask(request, steps.length, signal);
        return { ...reply, text: mask(reply.text) };
      });
    // The first call goes alone: a bad key then costs one request, and the rest find the prompt in the cache.
    if (this.firstCall) return this.firstCall.then(buy);
    const first = buy();
    this.firstCall = first;
    return first;
  }

  /** Fills in each call's output. True if one of them ended the agent. */
  private async runCalls(step: AgentStep, tools: AgentTool[]): Promise<boolean> {
    const { settings, mask, signal } = this.parts;
    const most = toolOutputBytes(settings);
    let room = most * OUTPUTS_PER_STEP;
    let wantsToEnd = false;
    let understood = 0;

    const answer = async (call: ToolCall, context: ToolContext): Promise<string> => {
      const tool = tools.find(({ name }) => name === call.tool);
      if (!tool) throw new Error(`There is no such tool. Use one of: ${tools.map(({ name }) => name).join(', ')}.`);
      const json = parseInput(call.input);
      if (json === undefined) throw new Error("The arguments aren't valid JSON.");
      const input = tool.input.safeParse(json);
      if (!input.success) throw new Error(z.prettifyError(input.error));
      understood++;
      if (room <= 0) throw new Error('Not run: this step has returned too much. Call it again.');
      if (call.output === undefined || tool.repeatable) return tool.run(input.data, context);
      if (call.failed) throw new Error(call.output);
      return call.output;
    };

    const end = () => {
      wantsToEnd = true;
    };
    const context = { agent: step.agent, signal, end };
    for (const call of step.calls) {
      const result = await answer(call, context).then(
        (output) => ({ output, failed: undefined }),
        (error) => ({ output: messageOf(error), failed: true as const }),
      );
      signal.throwIfAborted();
      Object.assign(call, result, { output: clip(mask(result.output), most) || 'Done.' });
      room -= Buffer.byteLength(call.output ?? '');
    }
    if (step.calls.length > 0 && understood === 0) step.fault = 'malformed';
    const last = step.calls.at(-1);
    if (!wantsToEnd || !last || !step.calls.some(({ failed }) => failed)) return wantsToEnd;
    // Otherwise a finding that was sent back would be lost, and its route called reviewed.
    last.output = `${last.output}\nYou haven't finished, because a call in this step failed. Deal with it, then finish again.`;
    return false;
  }
}
