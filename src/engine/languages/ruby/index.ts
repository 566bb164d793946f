import type { FrontEnd } from '../language.ts';
import { translateErb } from './erb.ts';
import { lower, lowerTemplate, syntaxFilter } from './lower.ts';

export const ruby: FrontEnd = {
  language: 'ruby',
  grammars: { rb: ['ruby'], ru: ['ruby'], rake: ['ruby'] },
  extensionOfScript: (shebang) => (/\bj?ruby\b/.test(shebang) ? 'rb' : undefined),
  filter: syntaxFilter,
  lower,
};

/** A template is read as a Ruby function of the object that renders it. */
export const erb: FrontEnd = {
  language: 'ruby',
  grammars: { erb: ['ruby'] },
  translate: translateErb,
  filter: syntaxFilter,
  lower: lowerTemplate,
};
