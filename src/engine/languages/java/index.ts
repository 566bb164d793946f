import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';

export const java: FrontEnd = {
  language: 'java',
  grammars: { java: ['java'] },
  filter: syntaxFilter,
  lower,
};
