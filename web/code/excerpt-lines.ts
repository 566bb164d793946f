import type { FindingStep } from '../../src/contract/index.ts';
import { languageOf, type Token, tokenise } from './highlight.ts';

interface ExcerptLine {
  number: number;
  before: Token[];
  /** The part of the step's span that lies on this line. */
  marked: Token[];
  after: Token[];
}

function slice(tokens: Token[], from: number, to: number): Token[] {
  let offset = 0;
  return tokens.flatMap(({ text, kind }) => {
    const part = text.slice(Math.max(from - offset, 0), Math.max(to - offset, 0));
    offset += text.length;
    return part === '' ? [] : [{ text: part, kind }];
  });
}

function spanOnLine(step: FindingStep, number: number, text: string): [number, number] {
  if (number < step.line || number > step.end_line) return [0, 0];
  const from = number === step.line ? step.column - 1 : text.length - text.trimStart().length;
  const to = number === step.end_line ? step.end_column - 1 : text.length;
  return [Math.min(from, text.length), Math.min(Math.max(from, to), text.length)];
}

/** A step's code, highlighted as a whole so that strings and comments can span lines, then cut at its span. */
export function excerptLines(step: FindingStep): ExcerptLine[] {
  const tokens = tokenise(step.excerpt.lines.join('\n'), languageOf(step.file));
  let nextStart = 0;
  return step.excerpt.lines.map((text, index) => {
    const number = step.excerpt.first_line + index;
    const start = nextStart;
    nextStart += text.length + 1;
    const [from, to] = spanOnLine(step, number, text);
    return {
      number,
      before: slice(tokens, start, start + from),
      marked: slice(tokens, start + from, start + to),
      after: slice(tokens, start + to, start + text.length),
    };
  });
}
