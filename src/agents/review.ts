import { type AgentEvent, type AgentStep, type AgentsReport, type AgentsRequest, formatUsd } from '../core/agents.ts';
import { messageOf } from '../core/errors.ts';
import type { Finding } from '../core/finding.ts';
import { type Claim, isSameFlaw, type UpheldClaim } from './claims.ts';
import { taskCodeBytes } from './cost.ts';
import { buildIndex, type IndexInput } from './index/index.ts';
import { AgentLoop } from './loop.ts';
import { Chat, noUsage } from './model/chat.ts';
import { openEmbedder } from './model/embedder.ts';
import { LayerFailure } from './model/faults.ts';
import { describeCoverage } from './outcome.ts';
import { type Plan, planWork } from './plan.ts';
import {
  fixer,
  specialist,
  specialistId,
  startWork,
  survey,
  type Team,
  validator,
  validatorId,
  type Work,
} from './roles.ts';
import { modelName } from './settings.ts';
import { Spending } from './spending.ts';
import type { Subject } from './subject.ts';
import { listTargets, type Target } from './targets.ts';
import type { LiveApp, RunAgent } from './tool.ts';

export interface ReviewInput {
  request: AgentsRequest;
  subject: Subject;
  indexed: Omit<IndexInput, 'embedder' | 'signal'>;
  mask(text: string): string;
  live?: LiveApp;
  signal?: AbortSignal;
  emit(event: AgentEvent): void;
  /** Awaited after each claim that is upheld. */
  onUpheld(): Promise<void>;
}

const faultCauses: Record<NonNullable<AgentStep['fault']>, string> = {
  no_tool_call: 'the model answered in prose. Check that it can call tools, and that its server passes them on.',
  refusal: 'the model refused.',
  malformed: "the model's tool calls couldn't be read.",
  interrupted:
    'the replies were cut off before a tool call. Check that the model can call tools, or raise AI_OUTPUT_TOKENS.',
  context_full: "the model's context is too small. Raise it on its server, or set AI_CONTEXT_TOKENS to its size.",
};

const MOST_NOTES = 3;
/** If this many specialists get nothing usable from the model before any finishes, the rest aren't paid for. */
const HOPELESS_AFTER = 6;

/** One scan's agents: the survey, then specialists in order of risk, each followed by the validators of its claims. */
export class Review {
  readonly upheld: UpheldClaim[] = [];
  /** By the fingerprint of another layer's finding. */
  readonly notes = new Map<string, string[]>();
  private readonly targets: Target[];
  private readonly plan: Plan;
  private readonly works: Work[] = [];
  private readonly verdicts = new Map<Claim, ReturnType<typeof validator>>();
  private readonly decided = new Set<Claim>();
  private readonly stopper = new AbortController();
  private readonly signal: AbortSignal;
  private refuted = 0;
  private spending?: Spending;
  private team?: Team;

  constructor(private readonly input: ReviewInput) {
    const { subject, request, signal } = input;
    this.signal = signal ? AbortSignal.any([signal, this.stopper.signal]) : this.stopper.signal;
    this.targets = listTargets(subject, taskCodeBytes(request.model));
    this.plan = planWork(this.targets, request.model, request.limits, subject.diff !== undefined);
  }

  /** Rejects only when the scan is aborted. */
  async run(): Promise<void> {
    await this.attempt(async () => {
      const team = await this.gather();
      this.team = team;
      this.signal.throwIfAborted();
      const notes = this.plan.surveySteps > 0 ? await survey(team, this.targets) : undefined;
      await this.runSpecialists(team, notes);
    });
    this.input.signal?.throwIfAborted();
  }

  /** Undefined if the layer has failed. */
  get runAgent(): RunAgent | undefined {
    const { team } = this;
    return team && !this.failure ? (agent) => this.attempt(() => fixer(team)(agent)) : undefined;
  }

  /** Why the layer didn't finish. */
  get failure(): string | undefined {
    const { aborted, reason } = this.stopper.signal;
    if (aborted) return reason instanceof LayerFailure ? reason.message : `The agents failed: ${messageOf(reason)}`;
    const hasResult = this.upheld.length > 0 || this.works.some(({ finished }) => finished.size > 0);
    if (hasResult || this.targets.length === 0) return undefined;
    const ends = this.team?.loop.agents.filter(({ role }) => role === 'specialist').map(({ stoppedBy }) => stoppedBy);
    const start = 'Agents reviewed nothing:';
    if (ends?.includes('model')) return `${start} ${this.whyUnusable()}`;
    if (ends?.includes('steps')) return `${start} each ran out of steps before it finished.`;
    if (ends?.includes(undefined)) return `${start} each ended without finishing a route or a file.`;
    return `${start} a budget of ${formatUsd(this.input.request.limits.budget)} is too small for this model.`;
  }

  get report(): AgentsReport {
    const { request, subject } = this.input;
    const { targets, works, spending, team } = this;
    const undecided = works.flatMap(({ claims }) => claims).filter((claim) => !this.decided.has(claim));
    return {
      model: modelName(request.model),
      budget: String(request.limits.budget),
      spent: String(spending?.spent ?? 0n),
      usage: spending?.usage ?? noUsage,
      chunks: team?.index.count ?? 0,
      embeddingFailure: team?.index.embeddingFailure,
      agents: structuredClone(team?.loop.agents ?? []),
      ...describeCoverage(subject, { targets, tasks: this.plan.tasks, works, undecided }),
      refuted: this.refuted,
      failReason: this.stopper.signal.reason?.failReason,
    };
  }

  private whyUnusable(): string {
    const steps = this.works.flatMap(({ task }) => this.spending?.stepsOf(specialistId(task)) ?? []);
    const share = (fault: string) => steps.filter((step) => step.fault === fault).length;
    const [commonest] = Object.entries(faultCauses).sort(([a], [b]) => share(b) - share(a));
    return commonest?.[1] ?? '';
  }

  /** The first failure stops every agent, and the calls in flight. */
  private attempt(work: () => Promise<void>): Promise<void> {
    return work().catch((error) => this.stopper.abort(error));
  }

  private async gather(): Promise<Team> {
    const { request, subject, indexed, mask, live, emit } = this.input;
    const { model, limits, steps } = request;
    const { signal, plan } = this;
    const spending = new Spending(limits.budget, (await steps?.load()) ?? [], steps, emit);
    this.spending = spending;
    const whyDown = await live?.whyDown();
    const embedding = !whyDown && this.targets.length > 0 ? model.embedding : undefined;
    const embedder = embedding && (await openEmbedder(embedding, model.retryMs, spending, signal));
    const index = await buildIndex({ ...indexed, embedder, signal });
    const chat = await Chat.open(model);
    const loop = new AgentLoop({
      settings: model,
      chat,
      spending,
      mask,
      whyDown: async () => live?.whyDown(),
      emit,
      signal,
    });
    const annotate = ({ fingerprint }: Finding, note: string) => {
      const notes = new Set(this.notes.get(fingerprint)).add(note);
      this.notes.set(fingerprint, [...notes].slice(0, MOST_NOTES));
    };
    if (whyDown) this.stopper.abort(new LayerFailure(whyDown));
    return { subject, annotate, mask, loop, index, model, limits, plan, live };
  }

  private async runSpecialists(team: Team, notes: string | undefined): Promise<void> {
    const { tasks, keep, likelyCost } = this.plan;
    const running = new Set<Promise<void>>();
    // Near the end of the budget they go one at a time, so that it isn't spread over several that can't finish.
    const hasRoom = () =>
      running.size < team.model.concurrency &&
      (this.spending?.left ?? 0n) >= keep + likelyCost * BigInt(running.size + 1);
    let isOutOfMoney = false;
    let unusable = 0;
    for (const task of tasks) {
      while (running.size > 0 && !hasRoom()) await Promise.race(running);
      const isHopeless = unusable >= HOPELESS_AFTER && this.works.every(({ finished }) => finished.size === 0);
      if (this.signal.aborted || isHopeless) break;
      // An earlier attempt may have paid for this one, though the money has run out since.
      if (isOutOfMoney && !this.spending?.stepsOf(specialistId(task)).length) continue;
      const work = startWork(task);
      this.works.push(work);
      const done: Promise<void> = this.attempt(async () => {
        const { stoppedBy } = await specialist(team, work, notes);
        isOutOfMoney ||= stoppedBy === 'budget';
        unusable += Number(stoppedBy === 'model');
        for (const claim of work.claims) await this.decide(team, claim);
      }).finally(() => running.delete(done));
      running.add(done);
    }
    await Promise.all(running);
  }

  /** A duplicate shares its twin's fate, unless that was refuted and this one points at another line or rule. */
  private async decide(team: Team, claim: Claim): Promise<void> {
    for (const [earlier, verdict] of this.verdicts) {
      if (!isSameFlaw(earlier, claim)) continue;
      const outcome = await verdict;
      if (outcome === 'refuted' && validatorId(earlier) !== validatorId(claim)) continue;
      if (outcome !== 'undecided') this.decided.add(claim);
      return;
    }
    const verdict = validator(team, claim);
    this.verdicts.set(claim, verdict);
    const outcome = await verdict;
    if (outcome === 'undecided') return;
    this.decided.add(claim);
    if (outcome === 'refuted') this.refuted++;
    else {
      this.upheld.push(outcome);
      await this.input.onUpheld();
    }
  }
}
