import { Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerBody } from './control.ts';
import type { Lowering } from './lowering.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', s: ' ' };
/** How JavaScript writes what Ruby's patterns have. */
const SPELLINGS: Record<string, string> = {
  '/': '\\/',
  '\\A': '^',
  '\\Z': '$',
  '\\z': '$',
  '\\h': '\\w',
  '[:alnum:]': '\\w',
  '[:alpha:]': '\\w',
  '[:digit:]': '\\d',
};

function partsOf(rb: Lowering, node: SyntaxNode): SyntaxNode[] {
  if (node.type === 'chained_string') return node.children.flatMap(({ children }) => children);
  return (rb.heredocs.get(node) ?? node).children;
}

function textOfPart(rb: Lowering, part: SyntaxNode): string {
  const text = rb.text(part);
  return part.type === 'escape_sequence' ? (ESCAPES[text.slice(1)] ?? text.slice(1)) : text;
}

/** The text of a symbol, or of a string with nothing interpolated. */
export function literalText(rb: Lowering, node: SyntaxNode | undefined): string | undefined {
  if (node?.type === 'simple_symbol' || node?.type === 'hash_key_symbol') return rb.text(node).replace(/^:/, '');
  if (!node || !/string$|_symbol$|^heredoc_beginning$/.test(node.type)) return undefined;
  const parts = partsOf(rb, node);
  return parts.some(({ type }) => type === 'interpolation')
    ? undefined
    : parts.map((part) => textOfPart(rb, part)).join('');
}

/** The texts that an argument lists, alone or in an array. */
export function literalTexts(rb: Lowering, node: SyntaxNode): string[] {
  return (node.type.endsWith('array') ? node.children : [node]).flatMap((item) => literalText(rb, item) ?? []);
}

export function lowerText(rb: Lowering, node: SyntaxNode): number {
  const text = literalText(rb, node);
  if (text !== undefined) return rb.code.constant(text, node);
  const lowerPart = (part: SyntaxNode) =>
    part.type === 'interpolation' ? lowerBody(rb, part, 'value') : rb.code.constant(textOfPart(rb, part), part);
  return rb.concat(partsOf(rb, node).map(lowerPart), node);
}

export function lowerRegex(rb: Lowering, node: SyntaxNode): number {
  if (node.find('interpolation')) return rb.call(rb.constant('::Regexp', node), [lowerText(rb, node)], node);
  const written = node.children.map((part) => rb.text(part)).join('');
  const flags = /[a-z]*$/.exec(rb.text(node))?.[0] ?? '';
  const compact = flags.includes('x')
    ? written.replace(/\\.|\s#.*|\s/g, (part) => (part[0] === '\\' ? part : ''))
    : written;
  const source = compact.replace(/\\.|\/|\[:\w+:\]/g, (part) => SPELLINGS[part] ?? part);
  // In Ruby, ^ and $ match at every line.
  const hasLineAnchor = /[$^]/.test(compact.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, ''));
  return rb.code.named(Op.Pattern, [], `/${source}/${hasLineAnchor ? 'm' : ''}`, node);
}
