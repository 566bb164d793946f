import type { Generated } from 'kysely';
import type { Json } from './tables.ts';

/** What a scan's agents may do. It names the model, and never holds its key. */
export interface StoredAgents {
  model: string;
  num_agents: number;
  max_steps: number;
}

export interface ScanAgentColumns {
  agents: Json<StoredAgents | null>;
  /** Why agents that were wanted don't run. */
  agents_skipped: 'no_model' | 'untrusted' | 'no_balance' | 'monthly_cap' | null;
  /** Names the code that the stored steps were taken on. */
  reviewed_code: string | null;
  /** In 1/100000 USD: what the ledger set aside, and what the steps have cost. */
  reserved: Generated<bigint>;
  used: Generated<bigint>;
}

interface StoredTarget {
  route: string | null;
  file: string;
}

export interface StoredReview {
  reviewed: StoredTarget[];
  not_reviewed: StoredTarget[];
  unvalidated: number;
  refuted: number;
}

export interface StoredAgentStep {
  agent: string;
  index: number;
  cost: string;
  usage: { input: number; cacheRead: number; cacheWrite: number; output: number };
  estimated?: true;
  text: string;
  calls: { id: string; tool: string; input: string; output?: string; failed?: true }[];
  fault?: 'refusal' | 'malformed' | 'context_full' | 'no_tool_call' | 'interrupted';
}

interface ScanAgentsTable {
  scan_id: string;
  /** The agents layer's id for it. */
  name: string;
  /** Counts from 1 in each scan. */
  number: number;
  role: 'survey' | 'specialist' | 'validator' | 'fixer';
  task: string;
  state: 'running' | 'finished' | 'stopped';
  stopped_by: 'steps' | 'budget' | 'model' | 'failure' | null;
}

interface AgentStepsTable {
  scan_id: string;
  agent: string;
  number: number;
  cost: bigint;
  step: Json<StoredAgentStep>;
}

export interface AgentTables {
  scan_agents: ScanAgentsTable;
  agent_steps: AgentStepsTable;
}
