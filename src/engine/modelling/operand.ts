import { ELEMENT, INSTANCE } from '../ir/ir.ts';

// A function is treated as an object with these fields, so that one kind of path reaches into callbacks too.
export const RETURN = '<return>';
export const parameterField = (index: number) => `<param${index}>`;

/** A place around a call, such as `arg0.text`, `this.element` or `arg1.param0`. */
export interface Operand {
  root: 'this' | 'result' | 'value' | 'maker' | 'arguments';
  /** For `arguments`, the positions meant. Negative ones count from the end. */
  first: number;
  last: number;
  steps: string[];
}

const MANY = 1000;

function parseRoot(text: string): Omit<Operand, 'steps'> | undefined {
  if (text === 'this' || text === 'result' || text === 'value' || text === 'maker')
    return { root: text, first: 0, last: 0 };
  if (text === 'args') return { root: 'arguments', first: 0, last: MANY };
  if (text === 'last') return { root: 'arguments', first: -1, last: -1 };
  const [, index, andLater] = /^arg(\d)(\+?)$/.exec(text) ?? [];
  return index ? { root: 'arguments', first: Number(index), last: andLater ? MANY : Number(index) } : undefined;
}

function parseStep(text: string): string {
  if (text === 'element') return ELEMENT;
  if (text === 'new') return INSTANCE;
  if (text === 'return') return RETURN;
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

export function coversArgument({ root, first, last }: Operand, index: number, count: number): boolean {
  if (root !== 'arguments') return false;
  return first < 0 ? index === count + first : index >= first && index <= last;
}
