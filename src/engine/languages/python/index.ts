import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';

export const python: FrontEnd = {
  language: 'python',
  grammars: { py: ['python'], pyw: ['python'], wsgi: ['python'] },
  extensionOfScript: (shebang) => (/\b(python[\d.]*|pypy[\d.]*|uv run)\b/.test(shebang) ? 'py' : undefined),
  filter: syntaxFilter,
  lower,
};
