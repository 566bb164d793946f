import { ELEMENT, INSTANCE } from '../ir/ir.ts';

// A function is treated as an object with these fields, so that one kind of path reaches into callbacks too.
export const RETURN = '<return>';
export const RECEIVER_FIELD = '<this>';
export const parameterField = (index: number) => `<param${index}>`;

/** A place around a call, such as `arg0.text`, `this.element` or `arg1.param0`. */
export interface Operand {
  root: 'this' | 'result' | 'value' | 'maker' | 'decorated' | 'keywords' | 'arguments';
  /** For `arguments`, the positions meant. Negative ones count from the end. */
  first: number;
  last: number;
  /** For `arguments`, the keyword that names it too, or `*` for any. */
  keyword?: string;
  steps: string[];
}

const MANY = 1000;

function parseRoot(text: string): Omit<Operand, 'steps'> | undefined {
  if (
    text === 'this' ||
    text === 'result' ||
    text === 'value' ||
    text === 'maker' ||
    text === 'decorated' ||
    text === 'keywords'
  )
    return { root: text, first: 0, last: 0 };
  if (text === 'args') return { root: 'arguments', first: 0, last: MANY, keyword: '*' };
  const [, position, keyword] = /^arg(\d?):(\w+|\*\*)$/.exec(text) ?? [];
  if (keyword) return { root: 'arguments', first: Number(position || MANY), last: Number(position || 0), keyword };
  if (text === 'last') return { root: 'arguments', first: -1, last: -1 };
  const [, index, andLater] = /^arg(\d)(\+?)$/.exec(text) ?? [];
  return index ? { root: 'arguments', first: Number(index), last: andLater ? MANY : Number(index) } : undefined;
}

function parseStep(text: string): string {
  if (text === 'element') return ELEMENT;
  if (text === 'new') return INSTANCE;
  if (text === 'return') return RETURN;
  if (text === 'this') return RECEIVER_FIELD;
  return /^param\d$/.test(text) ? `<${text}>` : text.replace(/^~/, '');
}

/** Every choice of a path in which a step may list several, as in `a.b|c`. */
export function expandChoices(path: string): string[][] {
  const steps = path.split('.').map((step) => step.split('|').map((choice) => choice.trim()));
  return steps.reduce<string[][]>(
    (paths, choices) => paths.flatMap((at) => choices.map((step) => [...at, step])),
    [[]],
  );
}

/** Undefined if the text is no operand. */
export function parseOperands(text: string): Operand[] | undefined {
  const operands = expandChoices(text).map(([first = '', ...steps]) => {
    const root = parseRoot(first);
    return root && !steps.includes('') ? { ...root, steps: steps.map(parseStep) } : undefined;
  });
  return operands.every((operand) => operand !== undefined) ? operands : undefined;
}

/** `keywords` are those of the call's last arguments. */
export function coversArgument(
  { root, first, last, keyword }: Operand,
  index: number,
  all: number,
  keywords: string[],
): boolean {
  if (root !== 'arguments') return false;
  const count = all - keywords.length;
  // An unpacked list may stand for more arguments than the call has.
  if (index >= count && keywords.length > 0)
    return keyword === '*' || (keyword !== undefined && keyword === keywords[index - count]);
  return first < 0 ? index === count + first : index >= first && index <= last;
}
