import { parseArgs } from 'node:util';
import type { AgentLimits } from '../../core/agents.ts';
import { type Severity, severities } from '../../core/finding.ts';
import { UsageError } from '../usage.ts';
import { parseAgentOptions } from './agents.ts';
import { type ProofOptions, parseProofOptions } from './proof.ts';

const formats = ['text', 'sarif', 'json'] as const;
const MAX_THREADS = 64;

export interface ScanOptions {
  target: string;
  format: (typeof formats)[number];
  failOn?: Severity;
  base?: string;
  threads?: number;
  useCache: boolean;
  /** Set if agents are to run. */
  agents?: Partial<AgentLimits>;
  /** Set if the app is to be run. */
  proof?: ProofOptions;
}

const flags = {
  format: { type: 'string' },
  'fail-on': { type: 'string' },
  base: { type: 'string' },
  threads: { type: 'string' },
  'no-cache': { type: 'boolean' },
  agents: { type: 'string' },
  'max-steps': { type: 'string' },
  budget: { type: 'string' },
  prove: { type: 'boolean' },
  install: { type: 'string' },
  run: { type: 'string' },
  port: { type: 'string' },
  env: { type: 'string', multiple: true },
  'registry-token': { type: 'string', multiple: true },
} as const;

function refuseUnknownFlags(args: string[]): void {
  for (const token of parseArgs({ args, options: flags, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(flags, token.name)) throw new UsageError(`Unknown option ${token.rawName}.`);
    const takesValue = flags[token.name as keyof typeof flags].type === 'string';
    const hasValue =
      token.value !== undefined && token.value !== '' && (token.inlineValue || !token.value.startsWith('-'));
    if (takesValue && !hasValue) throw new UsageError(`${token.rawName} needs a value.`);
    if (!takesValue && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
  }
}

function choose<Choice extends string>(flag: string, typed: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === typed.toLowerCase());
  if (!choice) throw new UsageError(`${flag} must be one of ${choices.join(', ')}, not "${typed}".`);
  return choice;
}

function parseThreads(typed: string): number {
  const threads = Number(typed);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return threads;
  throw new UsageError(`--threads must be a whole number from 1 to ${MAX_THREADS}, not "${typed}".`);
}

export function parseScanOptions(args: string[]): ScanOptions {
  refuseUnknownFlags(args);
  const { values, positionals } = parseArgs({ args, options: flags, allowPositionals: true });
  const [target = '.', ...others] = positionals;
  if (others.length > 0) throw new UsageError(`scan takes one path or URL, but got ${positionals.length}.`);
  if (target === '') throw new UsageError('The path to scan is empty.');
  return {
    target,
    format: choose('--format', values.format ?? 'text', formats),
    failOn: values['fail-on'] === undefined ? undefined : choose('--fail-on', values['fail-on'], severities),
    base: values.base,
    threads: values.threads === undefined ? undefined : parseThreads(values.threads),
    useCache: !values['no-cache'],
    agents: parseAgentOptions(values),
    proof: parseProofOptions(values),
  };
}
