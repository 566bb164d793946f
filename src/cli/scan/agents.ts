import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { MAX_AGENTS, MAX_STEPS, parseModelSettings, resolveLimits } from '../../agents/index.ts';
import { type AgentLimits, type AgentsRequest, UNITS_PER_USD } from '../../core/agents.ts';
import { UsageError } from '../usage.ts';
import type { Target } from './target.ts';

type Environment = Record<string, string | undefined>;

const PROJECT_MARKS = ['.git', '.proofline.yml', 'package.json', 'pyproject.toml', 'requirements.txt', 'go.mod'];

const MOST_NAMED = 15;

function parseCount(flag: string, typed: string | undefined, most: number): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  throw new UsageError(`${flag} must be a whole number from 1 to ${most}, not "${typed}".`);
}

function parseBudget(typed: string | undefined): bigint | undefined {
  if (typed === undefined) return undefined;
  const [match, whole = '', fraction = ''] = /^(?=\.?\d)(\d{0,7})(?:\.(\d{0,5}))?$/.exec(typed) ?? [];
  if (match) return BigInt(whole) * UNITS_PER_USD + BigInt(fraction.padEnd(5, '0'));
  throw new UsageError(`--budget must be an amount in USD, such as 2 or 0.50, not "${typed}".`);
}

export function parseAgentOptions(flags: {
  agents?: string;
  'max-steps'?: string;
  budget?: string;
}): Partial<AgentLimits> | undefined {
  const numAgents = parseCount('--agents', flags.agents, MAX_AGENTS);
  const maxSteps = parseCount('--max-steps', flags['max-steps'], MAX_STEPS);
  const budget = parseBudget(flags.budget);
  if (numAgents !== undefined || budget !== undefined) return { numAgents, maxSteps, budget };
  if (maxSteps !== undefined) throw new UsageError('--max-steps needs --agents or --budget.');
  return undefined;
}

const isWithin = (path: string, folder: string) => join(path, sep).startsWith(join(folder, sep));

function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/** Whether the scanned code's authors may have written a file in this folder. */
function belongsToTarget(folder: string, { kind, address }: Target): boolean {
  if (kind === 'url') return false;
  const scanned = kind === 'file' ? dirname(address) : address;
  const repository = repositoryOf(address);
  if (isWithin(folder, scanned) || (repository && isWithin(folder, repository))) return true;
  return isWithin(scanned, folder) && PROJECT_MARKS.some((name) => existsSync(join(folder, name)));
}

/** The environment, over the working folder's `.env` where that is the operator's own. */
function readEnvironment(target: Target): { settings: Environment; passedOver?: string[] } {
  const own = Object.fromEntries(
    Object.entries(process.env).filter(([name, text]) => name.startsWith('AI_') && text?.trim()),
  );
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return { settings: own };
  const folders = [realpathSync('.'), dirname(realpathSync('.env'))];
  const file = parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF/, '')) as Environment;
  if (folders.some((folder) => belongsToTarget(folder, target))) {
    const isUnused = (name: string) => /^AI_[A-Z_]{1,30}$/.test(name) && file[name] && file[name] !== own[name];
    return { settings: own, passedOver: Object.keys(file).filter(isUnused).slice(0, MOST_NAMED) };
  }

  // A model or a key from the environment is never paired with an address from the file.
  const isAddress = (name: string) => name.endsWith('_BASE_URL') || name === 'AI_EMBEDDING_MODEL';
  const stray = Object.keys(file).find((name) => name.startsWith('AI_') && isAddress(name) && file[name] && !own[name]);
  const rival = Object.keys(own).find((name) => /_(MODEL|API_KEY)$/.test(name) && own[name] !== file[name]);
  if (stray && rival) {
    throw new Error(`${rival} is set in the environment, and ${stray} in .env. Set both in the same place.`);
  }
  return { settings: { ...file, ...own } };
}

export function requestAgents(limits: Partial<AgentLimits>, target: Target): AgentsRequest {
  const { settings, passedOver } = readEnvironment(target);
  if (passedOver?.length) {
    process.stderr.write(
      `proofline: Ignoring ${passedOver.join(', ')} in .env. That file belongs to the scanned code, which must not choose where your key or code goes. If it is yours, export its settings.\n`,
    );
  }
  const model = parseModelSettings(settings);
  if (model) return { model, limits: resolveLimits(model, limits) };
  const where = passedOver ? 'in the environment' : 'in the environment or in .env';
  throw new Error(`Agents need a model. Set AI_MODEL and AI_API_KEY ${where}.`);
}
