import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';
import { mend } from './mend.ts';

export const php: FrontEnd = {
  language: 'php',
  grammars: { php: ['php'], phtml: ['php'], php5: ['php'], php7: ['php'] },
  extensionOfScript: (shebang) => (/\bphp[\d.]*\b/.test(shebang) ? 'php' : undefined),
  mend,
  filter: syntaxFilter,
  lower,
};
