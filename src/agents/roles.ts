import { z } from 'zod';
import type { AgentLimits, ModelSettings } from '../core/agents.ts';
import { severities } from '../core/finding.ts';
import { describeChange, describeTargets, overview, surveyTask } from './briefing.ts';
import type { Claim, UpheldClaim } from './claims.ts';
import { Seen } from './code.ts';
import { stepAllowance, taskCodeBytes, toolOutputBytes } from './cost.ts';
import type { ChunkIndex } from './index/index.ts';
import type { AgentLoop } from './loop.ts';
import type { Plan, Task } from './plan.ts';
import { systemPrompt } from './prompts.ts';
import { describeRoute } from './subject.ts';
import type { Target } from './targets.ts';
import { agentId, oneLine } from './text.ts';
import { type AgentTool, defineTool, type LiveApp, type RunAgent } from './tool.ts';
import { askEngineTool } from './tools/ask-engine.ts';
import { type Desk, filingTools } from './tools/filing.ts';
import { ordinal, readingTools } from './tools/reading.ts';

/** What every agent of a scan works with. */
export interface Team extends Pick<Desk, 'subject' | 'annotate' | 'mask'> {
  loop: AgentLoop;
  index: ChunkIndex;
  model: ModelSettings;
  limits: AgentLimits;
  plan: Plan;
  live?: LiveApp;
}

/** What a specialist has done so far. It stands even if the specialist is cut off. */
export interface Work {
  task: Task;
  claims: Claim[];
  seen: Seen;
  finished: Set<Target>;
}

const VALIDATOR_STEPS = 6;
const MAX_SUMMARY = 1600;
const MAX_VERDICT = 600;
const LINES_AROUND = 25;

function codeTools({ subject, index, model }: Team, seen?: Seen): AgentTool[] {
  return [...readingTools(subject.code, index, toolOutputBytes(model), seen), askEngineTool(subject)];
}

/** Gives notes for the specialists, or nothing. */
export async function survey(team: Team, targets: Target[]): Promise<string | undefined> {
  let notes: string | undefined;
  const finish = defineTool({
    name: 'finish',
    description: 'Hand your notes to the specialists.',
    input: z.object({ summary: z.string().min(1) }),
    repeatable: true,
    run({ summary }, { end }) {
      notes = oneLine(summary, MAX_SUMMARY);
      end();
      return 'Done.';
    },
  });
  await team.loop.run({
    id: 'survey',
    role: 'survey',
    title: 'Stack, roles and trust boundaries',
    system: systemPrompt('survey'),
    task: surveyTask(team.subject, targets),
    tools: [...codeTools(team), finish],
    maxSteps: team.plan.surveySteps,
    keep: team.plan.keep,
  });
  return notes;
}

function finishTool({ task: { targets }, seen }: Work, onFinish: (targets: Target[]) => void): AgentTool {
  return defineTool({
    name: 'finish',
    description: 'End your task.',
    input: z.object({ reviewed: z.array(ordinal).describe('The numbers of the targets that you reviewed') }),
    repeatable: true,
    run({ reviewed }, { end }) {
      const named = reviewed.map((number) => {
        const target = targets[number - 1];
        if (!target) throw new Error(`There is no target ${number}. They go from 1 to ${targets.length}.`);
        const missing = seen.firstMissing(target.file, target.lines);
        if (missing) throw new Error(`You haven't read target ${number} from ${target.file}:${missing} on.`);
        return target;
      });
      onFinish(named);
      end();
      return 'Done.';
    },
  });
}

export const specialistId = ({ specialities, targets }: Task) =>
  agentId('specialist', [specialities, targets.map(({ name, lines }) => [name, lines])]);

export function startWork(task: Task): Work {
  return { task, claims: [], seen: new Seen(), finished: new Set() };
}

export async function specialist(team: Team, work: Work, notes: string | undefined) {
  const { subject, live } = team;
  const { specialities, targets } = work.task;
  const names = [...new Set(targets.map(({ name }) => name.route ?? name.file))];
  let reviewed: Target[] = [];
  const agent = await team.loop.run({
    id: specialistId(work.task),
    role: 'specialist',
    title: `${specialities.length > 1 ? 'all classes' : specialities[0]}: ${names.join(', ')}`,
    system: systemPrompt('specialist', ...specialities),
    task: [
      overview(subject),
      ...(notes ? [`Notes from the survey, unchecked: ${notes}`] : []),
      ...(live ? [live.briefing] : []),
      ...describeTargets(subject, targets, work.seen, taskCodeBytes(team.model)),
    ].join('\n\n'),
    tools: [
      ...codeTools(team, work.seen),
      ...(live?.tools() ?? []),
      ...filingTools({ ...team, targets, claims: work.claims }),
      finishTool(work, (named) => {
        reviewed = named;
      }),
    ],
    maxSteps: team.limits.maxSteps,
    keep: team.plan.keep,
  });
  if (agent.state === 'finished') work.finished = new Set(reviewed);
  return agent;
}

export const validatorId = ({ rule, location }: Claim) => agentId('validator', [rule.id, location.file, location.line]);

/** The validator gets the claim and the code, and nothing of the specialist's conversation. */
export async function validator(team: Team, claim: Claim): Promise<UpheldClaim | 'refuted' | 'undecided'> {
  const { subject, mask } = team;
  const { rule, severity, explanation, location, related, route } = claim;
  const { file, line } = location;
  let outcome: UpheldClaim | 'refuted' | 'undecided' = 'undecided';
  const verdict = defineTool({
    name: 'verdict',
    description: 'Uphold or refute the claim.',
    input: z.object({ reason: z.string().min(1), upheld: z.boolean(), severity: z.enum(severities).optional() }),
    repeatable: true,
    run(input, { end }) {
      const reason = oneLine(mask(input.reason), MAX_VERDICT);
      outcome = input.upheld ? { ...claim, severity: input.severity ?? severity, verdict: reason } : 'refuted';
      end();
      return 'Done.';
    },
  });
  const around = subject.code.show(
    file,
    [Math.max(1, line - LINES_AROUND), line + LINES_AROUND],
    taskCodeBytes(team.model),
  );
  const agent = await team.loop.run({
    id: validatorId(claim),
    role: 'validator',
    title: `${rule.title} at ${file}:${line}`,
    system: systemPrompt('validator'),
    task: [
      `Claim: ${rule.id} (${severity}) at ${file}:${line}. ${rule.impact}`,
      `The other agent says: ${explanation}`,
      ...related.map((step) => `Through ${step.location.file}:${step.location.line}: ${step.note}`),
      ...(route ? [`Route: ${describeRoute(route)}`] : []),
      ...describeChange(subject, [file, ...related.map((step) => step.location.file)]),
      `${file}\n${around.text}`,
    ].join('\n\n'),
    tools: [...codeTools(team), verdict],
    maxSteps: Math.min(VALIDATOR_STEPS, team.limits.maxSteps),
  });
  return agent.state === 'finished' ? outcome : 'undecided';
}

/** Fixes are an extra, so they get only the steps that the review left of the scan's allowance. */
export function fixer(team: Team): RunAgent {
  return async ({ tools, maxSteps, ...agent }) => {
    const left = team.loop.agents.reduce((rest, { steps }) => rest - steps, stepAllowance(team.limits));
    if (left <= 0) return;
    await team.loop.run({
      ...agent,
      role: 'fixer',
      title: agent.task.split('\n', 1)[0] ?? '',
      tools: [...codeTools(team), ...tools],
      maxSteps: Math.min(maxSteps, team.limits.maxSteps, left),
    });
  };
}
