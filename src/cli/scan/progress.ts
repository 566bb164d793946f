import type { Progress } from '../../core/report.ts';

const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

const labels: Record<Progress['phase'], string> = {
  fetch: 'Getting the code',
  read: 'Reading files',
  trace: 'Tracing input',
  report: 'Writing the report',
};

/** One line that is redrawn in a terminal, and one line for each phase in a log. */
export class ProgressLine {
  private readonly redraws: boolean;
  private phase?: Progress['phase'];
  private drawnAt = 0;

  constructor(private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>) {
    this.redraws = stream.isTTY && process.env.TERM !== 'dumb';
  }

  show({ phase, done, total }: Progress): void {
    const isDue = this.redraws && performance.now() - this.drawnAt >= REDRAW_MS;
    if (phase === this.phase && !isDue) return;
    this.phase = phase;
    this.drawnAt = performance.now();
    const count = total > 0 ? ` ${done}/${total}` : '';
    this.stream.write(this.redraws ? `${CLEAR_LINE}${labels[phase]}${count}` : `${labels[phase]}\n`);
  }

  clear(): void {
    if (this.redraws) this.stream.write(CLEAR_LINE);
  }
}
