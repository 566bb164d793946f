import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';
import { mend } from './mend.ts';

export const java: FrontEnd = {
  language: 'java',
  grammars: { java: ['java'] },
  mend,
  filter: syntaxFilter,
  lower,
};
