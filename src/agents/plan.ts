import type { AgentLimits, ModelSettings } from '../core/agents.ts';
import { fullStepCost, taskCodeBytes } from './cost.ts';
import { type Speciality, specialities } from './rules.ts';
import type { Target } from './targets.ts';

/** One specialist's work. */
export interface Task {
  specialities: readonly Speciality[];
  targets: Target[];
}

export interface Plan {
  /** The most exposed first. They are started in this order, while the budget lasts. */
  tasks: Task[];
  /** Zero if there is no survey. */
  surveySteps: number;
  /** What specialists leave for validators and fixes. */
  keep: bigint;
  /** A guess at one specialist's cost, which decides only how many run side by side. */
  likelyCost: bigint;
}

const SURVEY_STEPS = 4;
/** The survey runs only where it would take no more than one part in this many of the budget. */
const SURVEY_PARTS = 10n;
const TASKS_WORTH_A_SURVEY = 3;
const KEPT_PARTS = 5n;
const MOST_KEPT_STEPS = 30n;

const needs: Record<Speciality, (target: Target) => boolean> = {
  access: () => true,
  accounts: ({ handlesAccounts }) => handlesAccounts,
  logic: () => true,
  injection: ({ route }) => !route || route.parameters.length + route.data.length > 0,
};

/** The least budget that lets a specialist reserve this much. */
export const budgetFor = (reserved: bigint) => (reserved * KEPT_PARTS) / (KEPT_PARTS - 1n) + 1n;

function slice(targets: Target[], most: number, maxBytes: number): Target[][] {
  const slices: Target[][] = [];
  let bytes = 0;
  for (const target of targets) {
    const last = slices.at(-1);
    bytes += target.bytes;
    if (last && last.length < most && bytes <= maxBytes) last.push(target);
    else {
      slices.push([target]);
      bytes = target.bytes;
    }
  }
  return slices;
}

/** Breadth comes first: a specialist gets a single class of flaw only if the limits then still cover every target. */
export function planWork(targets: Target[], model: ModelSettings, limits: AgentLimits, isChange: boolean): Plan {
  const { numAgents, maxSteps, budget } = limits;
  const step = fullStepCost(model);
  const keep = budget / KEPT_PARTS < step * MOST_KEPT_STEPS ? budget / KEPT_PARTS : step * MOST_KEPT_STEPS;
  const likelyCost = step * BigInt(Math.ceil(maxSteps / 3));
  const sliced = (some: Target[]) =>
    slice(some, Math.min(8, Math.max(3, Math.ceil(maxSteps / 2))), taskCodeBytes(model));

  const narrow = specialities
    .flatMap((each) => sliced(targets.filter(needs[each])).map((own): Task => ({ specialities: [each], targets: own })))
    .sort((a, b) => (b.targets[0]?.risk ?? 0) - (a.targets[0]?.risk ?? 0));
  const canBeNarrow = narrow.length <= numAgents && BigInt(narrow.length) * likelyCost <= budget - keep;
  const tasks = canBeNarrow ? narrow : sliced(targets).map((own) => ({ specialities, targets: own }));

  const surveySteps = Math.min(SURVEY_STEPS, maxSteps);
  const isWorthIt = !isChange && surveySteps > 1 && Math.min(tasks.length, numAgents) >= TASKS_WORTH_A_SURVEY;
  const isAffordable = step * BigInt(surveySteps) <= budget / SURVEY_PARTS;
  return {
    tasks: tasks.slice(0, numAgents),
    surveySteps: isWorthIt && isAffordable ? surveySteps : 0,
    keep,
    likelyCost,
  };
}
