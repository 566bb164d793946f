import { Code, hideLengths } from '../agents/code.ts';
import { Review } from '../agents/review.ts';
import { agentRules } from '../agents/rules.ts';
import type { Subject } from '../agents/subject.ts';
import type { LiveApp } from '../agents/tool.ts';
import { type AgentsRequest, leftUnreviewed } from '../core/agents.ts';
import { isGap } from '../core/coverage.ts';
import type { Report } from '../core/report.ts';
import { type CodeMap, rules as engineRules, isWorkflowFile, type Mask, maskerFor } from '../engine/index.ts';
import { mergeAgentFindings } from './agent-findings.ts';
import type { AuditInput } from './audit.ts';
import type { Config } from './config/config.ts';
import { leaveOutRule, withLayer } from './coverage.ts';
import { addFixes } from './fixes/add-fixes.ts';

export interface AgentsRun {
  input: AuditInput;
  request: AgentsRequest;
  config: Config;
  map: CodeMap;
}

/** Agents see secrets only masked, so they can't judge one. */
const fileableRules = [...agentRules, ...engineRules.filter(({ id }) => id !== 'hard-coded-secret')];
/** A shorter value is a placeholder or a plain setting, and may be a word of the code. */
const SHORTEST_KEY = 12;
const REQUIRED_IN_FULL = ".proofline.yml requires the agents layer, which didn't review everything within its limits.";

/** It also hides the operator's keys and the deployment's variables, should the repository hold them. */
async function maskFor({ input, request: { model } }: AgentsRun): Promise<Mask> {
  const mask = await maskerFor(input.snapshot);
  const given = [model.apiKey ?? '', model.embedding?.apiKey ?? '', ...Object.values(input.proof?.env ?? {})];
  const keys = given.flatMap((value) => value.split('\n')).filter((key) => key.length >= SHORTEST_KEY);
  const hideKeys = (text: string) => keys.reduce((rest, key) => rest.replaceAll(key, '*'.repeat(key.length)), text);
  return (text, path) => hideLengths(text, hideKeys(mask(text, path)));
}

function subjectOf({ routes, findings, coverage }: Report, run: AgentsRun, mask: Mask): Subject {
  const { input, request, config, map } = run;
  const leaveOut = leaveOutRule(input.snapshot, config);
  const untraced = coverage.skipped.filter((file) => file.reason === 'unsupported_language' || isGap(file));
  const wasTraced = new Map([
    ...coverage.filesRead.filter((path) => !isWorkflowFile(path)).map((path) => [path, true] as const),
    ...untraced.map(({ path }) => [path, false] as const),
  ]);
  return {
    code: new Code(input.snapshot, mask, (path) => config.ignores(path)),
    routes,
    map,
    known: findings,
    rules: fileableRules,
    sourceFiles: [...wasTraced].map(([path, wasTraced]) => ({ path, wasTraced })),
    isLeftOut: (path) => leaveOut(path) !== undefined,
    diff: request.diff,
  };
}

/** Adds what agents find to the report, whose findings stand whatever happens here. */
export async function addAgents(report: Report, run: AgentsRun, live?: LiveApp): Promise<Report> {
  const { input, request, config } = run;
  const { snapshot, cacheDir, signal, onEvent } = input;
  const mask = await maskFor(run);
  const subject = subjectOf(report, run, mask);
  const merged = () => mergeAgentFindings(report, review, snapshot, config);
  // One at a time, so that a later report never holds less than an earlier one.
  let announcing = Promise.resolve();
  const review: Review = new Review({
    ...{ request, subject, mask, live, signal },
    indexed: { snapshot, cacheDir, leaveOut: leaveOutRule(snapshot, config) },
    emit: (event) => onEvent?.(event),
    onUpheld() {
      announcing = announcing.then(async () => onEvent?.({ type: 'interim', report: await merged() }));
      return announcing;
    },
  });
  await review.run();
  const proved = live ? await live.confirm(await merged()) : await merged();
  const { runAgent } = review;
  const reviewed = runAgent ? await addFixes(proved, input, config, { runAgent, mask }) : proved;
  const { failure, report: agents } = review;
  // An engine that had no file in its languages hasn't failed, if agents reviewed the code in its place.
  const stoodIn = !failure && agents.reviewed.length > 0 && report.coverage.filesRead.length === 0;
  const shortfall = config.requiredLayers.includes('agents') && leftUnreviewed(agents) ? REQUIRED_IN_FULL : undefined;
  return withLayer({ ...(stoodIn ? withLayer(reviewed, 'engine') : reviewed), agents }, 'agents', failure ?? shortfall);
}
