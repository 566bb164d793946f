import type { z } from 'zod';
import type { Report } from '../core/report.ts';

export interface ToolContext {
  /** The id of the agent that calls. */
  agent: string;
  signal: AbortSignal;
  /** Ends the agent, with its task done. */
  end(): void;
}

/** Something that an agent can do. The loop checks its input, and masks and clips its output. */
export interface AgentTool<Input = unknown> {
  name: string;
  /** Sent with every step, so keep it short. */
  description: string;
  input: z.ZodType<Input>;
  /** Whatever it throws goes back to the model as the call's error. */
  run(input: Input, context: ToolContext): Promise<string> | string;
  /** A resumed scan runs it again, to rebuild what it did. Otherwise its stored output is used. */
  repeatable?: true;
}

/** What a running copy of the app adds. */
export interface LiveApp {
  /** Tells an agent what is running, and as whom it may sign in. */
  briefing: string;
  /** One agent's tools. */
  tools(): AgentTool[];
  /** Asked before each paid call. A reason stops every agent. */
  whyDown(): Promise<string | undefined>;
  /** Attaches what the verifiers and flags saw to the agents' findings. */
  confirm(report: Report): Promise<Report>;
}

/** Runs one more agent on the scan's budget. It can also read and search the code. */
export type RunAgent = (agent: {
  id: string;
  task: string;
  system: string;
  tools: AgentTool[];
  maxSteps: number;
}) => Promise<void>;

export function defineTool<Input>(tool: AgentTool<Input>): AgentTool {
  return tool;
}
