import { tokenise } from './tokens.ts';

const CLOSERS = new Set([')', ']', '}']);
const WORD_EDGES = /^[\p{ID_Continue}$]{2}$/u;

/** A callback's body is other code: editing it must not turn the call into a new finding. */
function withoutFunctionBodies(words: string[]): string[] {
  const kept: string[] = [];
  let depth = 0;
  for (const [index, word] of words.entries()) {
    const previous = words[index - 1];
    if (depth === 0) kept.push(word);
    if (word === '{' && (depth > 0 || previous === '=>' || previous === ')')) depth++;
    else if (word === '}' && depth > 0 && --depth === 0) kept.push(word);
  }
  return kept;
}

/** What a formatter adds or removes: semicolons, trailing commas, and the parentheses of `(x) =>`. */
function isOptional(words: string[], index: number): boolean {
  const wrapsParameter = (at: number) => words[at] === '(' && words[at + 2] === ')' && words[at + 3] === '=>';
  if (words[index] === ',') return CLOSERS.has(words[index + 1] ?? '');
  return words[index] === ';' || wrapsParameter(index) || wrapsParameter(index - 2);
}

/** A dangerous call's code, in a form that comments and formatters don't change. */
export function normaliseSink(path: string, code: string): string {
  const words = tokenise(path, code)
    .filter(({ kind }) => kind === 'code' || kind === 'string')
    .map(({ kind, text }) => (kind === 'string' ? `'${text.slice(1, -1).replace(/\\(['"])/g, '$1')}'` : text))
    .map((text) => text.replace(/\s+/g, ' '));
  return withoutFunctionBodies(words)
    .filter((_word, index, all) => !isOptional(all, index))
    .map((word, index, all) => (WORD_EDGES.test(`${all[index - 1]?.at(-1) ?? ''}${word[0]}`) ? ` ${word}` : word))
    .join('');
}
