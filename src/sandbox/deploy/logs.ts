import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { LogName } from '../../core/deployment.ts';
import type { Masker } from '../mask.ts';

const LAST_LINES = 30;
const MAX_SHOWN_LINE = 500;
const MAX_HELD = 64 * 1024;

interface LogOptions {
  masker: Masker;
  maxBytes: number;
  onText(log: LogName, text: string): void;
  onFull(): void;
}

/** A deployment's logs: masked, capped, and given out in whole lines so that no secret is cut in two. */
export class Logs {
  private bytes = 0;
  private tail: string[] = [];
  private readonly flushes = new Set<() => void>();

  constructor(private readonly options: LogOptions) {}

  /** Starts a step, whose failure then shows only its own lines. */
  begin(title: string): void {
    this.write('deployment', `==> ${title}\n`);
    this.tail = [];
  }

  follow(output: Readable, log: LogName, label?: string): void {
    const { masker } = this.options;
    let held = '';
    const emit = (text: string) => text && this.write(log, label ? text.replace(/^(?=.)/gm, `[${label}] `) : text);
    const flush = () => {
      emit(held && `${held}\n`);
      held = '';
    };
    this.flushes.add(flush);
    output.setEncoding('utf8').on('end', () => {
      flush();
      this.flushes.delete(flush);
    });
    output.on('data', (text: string) => {
      held += text;
      const end = held.lastIndexOf('\n') + 1;
      emit(held.slice(0, end));
      held = held.slice(end);
      if (held.length < MAX_HELD + masker.reach) return;
      const masked = masker.mask(held);
      const cut = Math.max(0, masked.length - masker.reach);
      emit(`${masked.slice(0, cut)}\n`);
      held = masked.slice(cut);
    });
  }

  write(log: LogName, raw: string): void {
    const { masker, maxBytes, onText, onFull } = this.options;
    if (this.bytes > maxBytes) return;
    this.bytes += Buffer.byteLength(raw);
    if (this.bytes > maxBytes) {
      onFull();
      return;
    }
    const text = masker.mask(stripVTControlCharacters(raw).replace(/\r\n?/g, '\n'));
    const lines = text.split('\n').filter((line) => line.trim());
    this.tail = [...this.tail, ...lines.slice(-LAST_LINES)].slice(-LAST_LINES);
    onText(log, text);
  }

  lastLines(): string[] {
    for (const flush of this.flushes) flush();
    return this.tail.map((line) => line.slice(0, MAX_SHOWN_LINE));
  }
}
