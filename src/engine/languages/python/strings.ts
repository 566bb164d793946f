import { NONE, Op } from '../../ir/ir.ts';
import type { Span } from '../../ir/module-builder.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerSequence } from './collections.ts';
import { lowerExpression, unwrap } from './expressions.ts';
import type { Lowering } from './lowering.ts';

const ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  0: '\0',
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
};
const NUMBER_FORMAT = /[dfeEgGxXo]$/;

function unescapeText(raw: string): string {
  return raw.replace(/\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|(.))/gs, (whole, byte, unit, letter) =>
    letter ? (ESCAPES[letter] ?? whole) : String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
  );
}

/** A string's pieces of text, and the interpolations between them. */
function partsOf(py: Lowering, node: SyntaxNode): (string | SyntaxNode)[] {
  if (node.type === 'concatenated_string') return node.children.flatMap((child) => partsOf(py, child));
  const [open, ...rest] = node.children;
  const prefix = open ? py.text(open).toLowerCase() : '';
  let from = open?.end ?? node.start;
  return rest.flatMap((child) => {
    const written = py.source.slice(from, child.start);
    const raw = /[ft]/.test(prefix) ? written.replace(/([{}])\1/g, '$1') : written;
    from = child.end;
    const text = prefix.includes('r') || !raw.includes('\\') ? raw : unescapeText(raw);
    return child.type === 'interpolation' ? [text, child] : [text];
  });
}

/** The text of a string with nothing interpolated. */
export function literalText(py: Lowering, wrapped: SyntaxNode | undefined): string | undefined {
  const node = wrapped && unwrap(wrapped);
  if (node?.type !== 'string' && node?.type !== 'concatenated_string') return undefined;
  const parts = partsOf(py, node);
  return parts.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}

function concat(py: Lowering, parts: (string | number)[], span: Span): number {
  const values = parts
    .filter((part) => part !== '')
    .map((part) => (typeof part === 'string' ? py.code.constant(part, span) : part));
  return py.code.emit(Op.Concat, values, NONE, span);
}

/** Only a number can be written in a number's format. */
function formatted(py: Lowering, value: number, format: string, span: Span): number {
  return NUMBER_FORMAT.test(format) ? py.code.operator('other', [value], span) : value;
}

export function lowerString(py: Lowering, node: SyntaxNode): number {
  const parts = partsOf(py, node);
  if (parts.every((part) => typeof part === 'string')) return py.code.constant(parts.join(''), node);
  const lowerPart = (part: SyntaxNode) => {
    const expression = part.get('expression') ?? part.children[0];
    const format = py.source.slice(expression?.end ?? part.end, part.end - 1);
    return formatted(py, lowerExpression(py, expression), format.includes(':') ? format : '', part);
  };
  return concat(
    py,
    parts.map((part) => (typeof part === 'string' ? part : lowerPart(part))),
    node,
  );
}

/** Lowers `'…' % values` as the text that it makes. */
export function lowerPercentFormat(py: Lowering, template: string, right: SyntaxNode, span: Span): number {
  const pieces = template.split(/(%(?:\([^)]*\))?[-#0 +*\d.]*[a-zA-Z%])/);
  const slots = pieces.filter((piece, index) => index % 2 === 1 && piece !== '%%');
  const items = right.type === 'tuple' ? right.children : undefined;
  const isWrittenOut = items?.length === slots.length && items.every(({ type }) => type !== 'list_splat');
  const listed = isWrittenOut ? items.map((item) => lowerExpression(py, item)) : undefined;
  const whole = listed ? NONE : lowerExpression(py, right);

  let position = 0;
  const fill = (slot: string): number => {
    const key = /\((.*)\)/.exec(slot)?.[1] ?? String(position++);
    const value =
      listed?.[position - 1] ?? (slots.length > 1 || slot.includes('(') ? py.load(whole, key, right) : whole);
    return formatted(py, value === NONE ? py.code.nothing() : value, slot.replace(/i$/, 'd'), span);
  };
  return concat(
    py,
    pieces.map((piece, index) => (index % 2 === 0 ? piece : piece === '%%' ? '%' : fill(piece))),
    span,
  );
}

/** Lowers `'…'.format(…)` as the text that it makes. */
export function lowerBraceFormat(py: Lowering, template: string, args: SyntaxNode[], span: Span): number {
  const named = new Map<string, number>();
  const splats: number[] = [];
  const positional = args.filter(({ type }) => type !== 'keyword_argument' && type !== 'dictionary_splat');
  const list = positional.some(({ type }) => type === 'list_splat') ? lowerSequence(py, span, positional) : undefined;
  for (const [index, argument] of list === undefined ? positional.entries() : [])
    named.set(String(index), lowerExpression(py, argument));
  for (const argument of args) {
    const keyword = argument.type === 'keyword_argument' && argument.get('name');
    if (keyword) named.set(py.text(keyword), lowerExpression(py, argument.get('value')));
    else if (argument.type === 'dictionary_splat') splats.push(lowerExpression(py, argument.children[0]));
  }

  let position = 0;
  const fill = (slot: string): number => {
    const [, path = '', format = ''] = /^\{([^!:}]*)(?:![a-z])?(:.*)?\}$/s.exec(slot) ?? [];
    const [first, ...fields] = path.replaceAll(']', '').split(/[.[]/);
    const key = first || String(position++);
    const holders = /^\d/.test(key) ? (list === undefined ? [] : [list]) : splats;
    const start =
      named.get(key) ??
      py.merge(
        holders.map((holder) => py.load(holder, key, span)),
        span,
      );
    const value = fields.reduce((object, field) => py.load(object, field, span), start);
    return formatted(py, value, format, span);
  };
  const pieces = template.split(/(\{\{|\}\}|\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\})/);
  return concat(
    py,
    pieces.map((piece, index) =>
      index % 2 === 0 ? piece : /^(\{\{|\}\})$/.test(piece) ? piece.charAt(0) : fill(piece),
    ),
    span,
  );
}

/** Lowers `'…'.join([a, b])` as the text that it makes. */
export function lowerJoin(py: Lowering, separator: string, items: SyntaxNode[], span: Span): number {
  return concat(py, items.flatMap((item) => [separator, lowerExpression(py, item)]).slice(1), span);
}
