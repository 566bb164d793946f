import { printableLine } from '../../../core/terminal.ts';
import { maskSecrets } from './secrets.ts';

const MAX_EXAMINED = 10_000;
const INVISIBLE_BREAK = '\u200B';

/** Untrusted text as one short line, with its secrets masked. */
export function plain(text: string, maxLength = 500): string {
  const line = printableLine(maskSecrets(text.slice(0, MAX_EXAMINED)).replace(/\s+/g, ' ').trim());
  return line.length > maxLength ? `${line.slice(0, maxLength).replace(/\p{Surrogate}$/u, '')}…` : line;
}

/** Untrusted words in Markdown. GitHub finds mentions, references and links after unescaping, so those are broken up. */
export function prose(text: string, maxLength?: number): string {
  return plain(text, maxLength)
    .replace(/[@#]|:(?=\S)|www(?=\.)|GH(?=-\d)/gi, `$&${INVISIBLE_BREAK}`)
    .replace(/[\\`*_[\]<>&|~#$!]/g, '\\$&')
    .replace(/^(\d*)([-+=.)])/, '$1\\$2');
}

/** Untrusted text as inline code, in which GitHub interprets nothing. */
export function code(text: string): string {
  const line = plain(text, 300) || ' ';
  const fence = '`'.repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A headed list of at most `maxBytes`. What doesn't fit is counted, with a link to where it all is. */
export function section(heading: string, items: string[], maxBytes: number, restUrl: string): string | undefined {
  if (items.length === 0) return undefined;
  const lines: string[] = [];
  let bytes = 0;
  for (const item of items) {
    bytes += Buffer.byteLength(item) + 3;
    if (bytes > maxBytes) break;
    lines.push(`- ${item}`);
  }
  if (lines.length < items.length) lines.push(`- [${items.length - lines.length} more](${restUrl})`);
  return `#### ${heading} (${items.length})\n\n${lines.join('\n')}`;
}

/** Opens a comment of ours, so that it is known again even if the answer to posting it was lost. */
export function marker(topic: string): string {
  return `<!-- proofline:${topic} -->`;
}

export function topicOf(body: string | undefined): string | undefined {
  return /^<!-- proofline:(\S+) -->/.exec(body ?? '')?.[1];
}
