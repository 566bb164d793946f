import { type AgentState, formatUsd } from '../../core/agents.ts';
import type { AuditEvent, Progress } from '../../core/report.ts';
import { printableLine } from '../../core/terminal.ts';

const REDRAW_MS = 80;
const MAX_TASK = 80;
const CLEAR_LINE = '\r\x1b[K';

type Phase = Progress['phase'] | 'deploy' | 'prove';

const labels: Record<Phase, string> = {
  fetch: 'Getting the code',
  read: 'Reading files',
  trace: 'Tracing input',
  report: 'Writing the report',
  deploy: 'Deploying the app in the sandbox',
  prove: 'Checking the running app',
};

const agentEnds = {
  steps: 'ran out of steps',
  budget: 'ran out of budget',
  model: 'got no usable answer',
  failure: 'was stopped',
};

/** One line that is redrawn in a terminal, and one line for each phase in a log. */
export class ProgressLine {
  private readonly redraws: boolean;
  private phase?: Phase;
  private drawnAt = 0;
  private spend = '';

  constructor(private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>) {
    this.redraws = stream.isTTY && process.env.TERM !== 'dumb';
  }

  follow(event: AuditEvent): void {
    if (event.type === 'progress') this.show(event);
    if (event.type === 'spend') this.showSpend(event);
    if (event.type === 'agent' && event.agent.state !== 'running') this.logAgent(event.agent);
    if (event.type === 'proving') this.show({ ...event, phase: 'prove' });
    if (event.type === 'deployment' && event.deployment.status === 'deploying')
      this.show({ phase: 'deploy', done: 0, total: 0 });
  }

  show({ phase, done, total }: Omit<Progress, 'phase'> & { phase: Phase }): void {
    const isDue = this.redraws && performance.now() - this.drawnAt >= REDRAW_MS;
    if (phase === this.phase && !isDue) return;
    this.phase = phase;
    this.drawnAt = performance.now();
    const count = total > 0 ? ` ${done}/${total}` : '';
    this.stream.write(this.redraws ? `${CLEAR_LINE}${labels[phase]}${count}` : `${labels[phase]}\n`);
  }

  private showSpend({ spent, budget }: { spent: string; budget: string }): void {
    const isFirst = this.spend === '';
    this.spend = `${formatUsd(spent)} of ${formatUsd(budget)}`;
    if (this.redraws) this.stream.write(`${CLEAR_LINE}Agents are reviewing: ${this.spend} spent`);
    else if (isFirst) this.stream.write(`Agents are reviewing, for at most ${formatUsd(budget)}\n`);
  }

  private logAgent({ role, task, steps, stoppedBy }: AgentState): void {
    const end = stoppedBy ? agentEnds[stoppedBy] : 'finished';
    const subject = printableLine(task.length > MAX_TASK ? `${task.slice(0, MAX_TASK)}…` : task);
    this.clear();
    this.stream.write(
      `  ${role} ${end} after ${steps} step${steps === 1 ? '' : 's'}, ${this.spend} spent: ${subject}\n`,
    );
  }

  clear(): void {
    if (this.redraws) this.stream.write(CLEAR_LINE);
  }
}
