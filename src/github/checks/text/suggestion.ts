import { fixCheckLabels, fixStatusLabels } from '../../../core/patch.ts';
import type { ChangeFinding } from '../subject.ts';
import { paragraphs, prose } from './markdown.ts';
import { maskSecrets } from './secrets.ts';

const MAX_LENGTH = 10_000;

/** Nothing, if the text looks as if it holds a secret: a mask would be committed with the rest. */
export function suggestionBlock(text: string): string | undefined {
  if (text.length > MAX_LENGTH || maskSecrets(text) !== text) return undefined;
  const lines = text.replace(/\r\n?/g, '\n').replace(/[^\n]$/, '$&\n');
  const fence = '`'.repeat(Math.max(2, ...(lines.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}suggestion\n${lines}${fence}`;
}

/** `block` is the patch as a suggestion. Without one, only Proofline shows the code. */
export function describePatch({ details: { patch } }: ChangeFinding, block?: string): string | undefined {
  if (!patch) return undefined;
  const checks = patch.checks.map(({ name, status }) => `- ${fixStatusLabels[status]}: ${fixCheckLabels[name]}`);
  const advice = block ? 'Read it before you commit it.' : 'Its diff is in Proofline.';
  return paragraphs(`**Patch**, written by a model. ${advice}`, prose(patch.summary), block, checks.join('\n'));
}
