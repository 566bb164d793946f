import type { AgentEvent, AgentStep, Price, StepStore, TokenUsage } from '../core/agents.ts';
import { Budget } from './budget.ts';
import { costOf } from './cost.ts';
import type { Reply } from './model/chat.ts';

interface Purchase {
  agent: string;
  index: number;
  price: Price;
  /** The most that the call can cost. */
  most: bigint;
  /** What it must leave for later work. */
  keep: bigint;
}

const totalOf = (steps: AgentStep[]) => steps.reduce((sum, { cost }) => sum + BigInt(cost), 0n);

/** Every paid call of a scan, across its attempts: reserved first, then charged and stored. */
export class Spending {
  /** The most that the latest call which didn't fit could have cost. */
  refused = 0n;
  private readonly money: Budget;
  /** For each price, the dearest call whose reported usage was above its bound. Later calls reserve as much. */
  private readonly overruns = new Map<Price, bigint>();

  constructor(
    readonly budget: bigint,
    private readonly steps: AgentStep[],
    private readonly store: StepStore | undefined,
    private readonly emit: (event: AgentEvent) => void,
  ) {
    this.money = new Budget(budget, totalOf(steps));
    this.announce();
  }

  get spent(): bigint {
    return this.money.spent;
  }

  get left(): bigint {
    return this.money.left;
  }

  get usage(): TokenUsage {
    const sum = (part: keyof TokenUsage) => this.steps.reduce((total, { usage }) => total + usage[part], 0);
    return { input: sum('input'), cacheRead: sum('cacheRead'), cacheWrite: sum('cacheWrite'), output: sum('output') };
  }

  stepsOf(agent: string): AgentStep[] {
    return this.steps.filter((step) => step.agent === agent);
  }

  spentBy(agent: string): bigint {
    return totalOf(this.stepsOf(agent));
  }

  /** Undefined, with no call made, if the budget can't cover it. */
  async pay({ agent, index, price, most, keep }: Purchase, call: () => Promise<Reply>): Promise<AgentStep | undefined> {
    const overrun = this.overruns.get(price) ?? 0n;
    const reserved = most > overrun ? most : overrun;
    if (!(await this.money.reserve(reserved, keep))) {
      this.refused = reserved;
      return undefined;
    }
    const reply = await call().catch((error) => {
      this.money.settle(reserved, 0n);
      throw error;
    });
    const cost = costOf(price, reply.usage);
    if (cost > reserved) this.overruns.set(price, cost);
    const step = { agent, index, cost: String(this.money.settle(reserved, cost)), ...reply };
    this.steps.push(step);
    await this.save(step);
    this.announce();
    return step;
  }

  async save(step: AgentStep): Promise<void> {
    await this.store?.save(structuredClone(step));
  }

  private announce(): void {
    this.emit({ type: 'spend', spent: String(this.spent), budget: String(this.budget) });
  }
}
