import type { FrontEnd } from '../language.ts';
import { lower, syntaxFilter } from './lower.ts';
import { mend } from './mend.ts';

// A .js file may hold Flow or TypeScript annotations, which only the TypeScript grammar reads.
const plain = ['javascript', 'tsx'];
const typed = ['typescript', 'tsx'];

export const javascript: FrontEnd = {
  language: 'javascript',
  grammars: { js: plain, cjs: plain, mjs: plain, jsx: plain, ts: typed, cts: typed, mts: typed, tsx: ['tsx'] },
  extensionOfScript(shebang) {
    if (/\b(ts-node|tsx|deno|bun)\b/.test(shebang)) return 'ts';
    return /\b(node|nodejs|zx)\b/.test(shebang) ? 'js' : undefined;
  },
  mend,
  filter: syntaxFilter,
  lower,
};
