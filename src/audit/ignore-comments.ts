import { tokeniseForComments } from './tokens.ts';

export const MARKER = 'proofline-ignore';
const DIRECTIVE = /(?:^[\W_]*|(?:\/\/|--)\s*)proofline-ignore\s*:(.*)$/;
const COMMENT_END = /(\*\/\s*%>|\*\/|-->|%>|-{0,2}\}\}|#\})$/;

function reasonIn(comment: string): string | undefined {
  const lines = comment.replace(COMMENT_END, '').split('\n');
  return lines.map((line) => DIRECTIVE.exec(line)?.[1]?.trim()).find(Boolean);
}

/**
 * The reason given for each line that a `proofline-ignore: reason` comment silences. A comment beside code covers
 * that line, and one that stands alone covers the next.
 */
export function ignoredLines(path: string, lines: string[]): Map<number, string> {
  const reasons = new Map<number, string>();
  if (!lines.some((text) => text.includes(MARKER))) return reasons;

  const comments: { line: number; endLine: number; reason: string }[] = [];
  const linesWithCode = new Set<number>();
  let line = 1;
  for (const { kind, text } of tokeniseForComments(path, lines.join('\n'))) {
    const endLine = line + text.split('\n').length - 1;
    const reason = kind === 'comment' && text.includes(MARKER) ? reasonIn(text) : undefined;
    if (reason) comments.push({ line, endLine, reason });
    // Braces don't count, since a comment in JSX needs them.
    const isCode = kind !== 'comment' && kind !== 'space' && text !== '{' && text !== '}';
    if (isCode) linesWithCode.add(line + (/^\s*/.exec(text)?.[0].split('\n').length ?? 1) - 1);
    line = endLine;
  }

  for (const comment of comments) {
    const beside = [comment.line, comment.endLine].find((each) => linesWithCode.has(each));
    reasons.set(beside ?? comment.endLine + 1, comment.reason);
  }
  return reasons;
}
