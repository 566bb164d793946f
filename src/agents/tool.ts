import type { z } from 'zod';
import type { Report } from '../core/report.ts';

export interface ToolContext {
  /** The id of the agent that calls. */
  agent: string;
  signal: AbortSignal;
}

/** Something that an agent can do. The loop checks its input, and masks and clips its output. */
export interface AgentTool<Input = unknown> {
  name: string;
  /** Sent with every step, so keep it short. */
  description: string;
  input: z.ZodType<Input>;
  /** Whatever it throws goes back to the model as the call's error. */
  run(input: Input, context: ToolContext): Promise<string> | string;
  /** It has no effect outside this process, so a resumed scan runs it again. Otherwise its stored output is used. */
  repeatable?: true;
}

/** What a running copy of the app adds for specialists and validators. */
export interface LiveApp {
  tools(): AgentTool[];
  /** Tells an agent what is running, and as whom it may sign in. */
  briefing: string;
  /** Asked before each paid call. With a reason, nothing more is spent. */
  whyDown(): Promise<string | undefined>;
  /** Stops the app, and confirms what the agents showed that holds on a fresh copy of it. */
  confirm(report: Report): Promise<Report>;
}

export function defineTool<Input>(tool: AgentTool<Input>): AgentTool {
  return tool;
}
