import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';

export const go: FrontEnd = {
  language: 'go',
  grammars: { go: ['go'] },
  // The grammar wants a line's end after the last declaration.
  mend: (text) => (text.endsWith('\n') ? text : `${text}\n`),
  filter: syntaxFilter,
  lower,
};
