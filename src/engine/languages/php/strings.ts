import { NONE, Op } from '../../ir/ir.ts';
import { asLiteral } from '../../taint/patterns.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { afterText } from './quoting.ts';

type Part = string | SyntaxNode;

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '0': '\0' };
const DELIMITED = /^([^\w\s\\])(.*)([^\w\s\\])([a-zA-Z]*)$/s;
/** Nothing but a regular expression looks like this, wherever it is written. */
const ANCHORED = /^([/#~])(\^|\\A|\[\^).*\1[a-zA-Z]*$/s;
const PLACEHOLDER = /%(?:(\d+)\$)?(?:[-+ 0]|'.)*\d*(?:\.\d+)?([a-zA-Z%])/g;
const POSIX_CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z\\d',
  alpha: 'a-zA-Z',
  digit: '\\d',
  xdigit: 'a-fA-F\\d',
};

const decode = (text: string) => text.replace(/\\([nrt0\\$"])/g, (_, letter: string) => ESCAPES[letter] ?? letter);

function interpolated(php: Lowering, start: number, end: number, holes: SyntaxNode[]): Part[] {
  const parts: Part[] = [];
  let at = start;
  for (const hole of holes) {
    const isBraced = php.source[hole.start - 1] === '{' && php.source[hole.end] === '}';
    parts.push(decode(php.source.slice(at, hole.start - Number(isBraced))), hole);
    at = hole.end + Number(isBraced);
  }
  return [...parts, decode(php.source.slice(at, end))].filter((part) => part !== '');
}

/** The texts and the expressions that a string is made of. Undefined if the node is no string. */
export function stringParts(php: Lowering, node: SyntaxNode): Part[] | undefined {
  const opening = node.start + (/[bB]/.test(php.source[node.start] ?? '') ? 2 : 1);
  const body = node.get('value');
  switch (node.type) {
    case 'string':
      return [php.source.slice(opening, node.end - 1).replace(/\\(['\\])/g, '$1')];
    case 'encapsed_string':
    case 'shell_command_expression':
      return interpolated(php, opening, node.end - 1, node.children);
    case 'heredoc':
      return body ? interpolated(php, body.end - php.text(body).trimStart().length, body.end, body.children) : [];
    case 'nowdoc':
      return [php.text(body).trim()];
    default:
      return undefined;
  }
}

export function literalText(php: Lowering, node: SyntaxNode | undefined): string | undefined {
  const parts = node && node.type !== 'shell_command_expression' ? stringParts(php, node) : undefined;
  return parts?.every((part) => typeof part === 'string') ? parts.join('') : undefined;
}

/** Lowers a text that `preg_match` would take, with its delimiters and flags. */
export function lowerPattern(php: Lowering, node: SyntaxNode | undefined): number | undefined {
  const [, , source, , flags = ''] = DELIMITED.exec(literalText(php, node) ?? '') ?? [];
  if (!node || source === undefined) return undefined;
  const plain = source.replace(/\[:(\w+):\]/g, (whole, name: string) => POSIX_CLASSES[name] ?? whole);
  const compact = flags.includes('x') ? plain.replace(/\s+#.*$|\s/gm, '') : plain;
  return php.code.named(Op.Pattern, [], asLiteral(compact, flags.replace(/[^ims]/g, '')), node);
}

function lowerHole(php: Lowering, hole: SyntaxNode): number {
  const [inner, key] = hole.children;
  // In a string, `${name}` is a variable, and `$row[name]` has a key without quotes.
  if (hole.type === 'dynamic_variable_name' && inner?.type === 'name') return php.read(php.text(inner), hole);
  if (hole.type === 'subscript_expression' && key?.type === 'name' && php.source[hole.start - 1] !== '{')
    return php.load(lowerExpression(php, inner), php.text(key), hole);
  return lowerExpression(php, hole);
}

export function lowerString(php: Lowering, node: SyntaxNode): number {
  const { code } = php;
  const parts = stringParts(php, node) ?? [];
  if (parts.every((part) => typeof part === 'string')) {
    const text = parts.join('');
    return (ANCHORED.test(text) ? lowerPattern(php, node) : undefined) ?? code.constant(text, node);
  }
  const values = parts.map((part) =>
    typeof part === 'string' ? code.constant(part, node) : afterText(php, part, lowerHole(php, part)),
  );
  return code.emit(Op.Concat, values, NONE, node);
}

/** Lowers `sprintf` with a format that is written out. Only `%s` keeps a value's text. */
export function lowerFormat(php: Lowering, format: string, values: number[], call: SyntaxNode): number {
  const { code } = php;
  const parts: number[] = [];
  let [at, next] = [0, 0];
  for (const { 0: whole, 1: position, 2: type, index } of format.matchAll(PLACEHOLDER)) {
    parts.push(code.constant(format.slice(at, index) + (type === '%' ? '%' : ''), call));
    at = index + whole.length;
    if (type === '%') continue;
    const value = values[position ? Number(position) - 1 : next++];
    parts.push(type === 's' && value !== undefined ? value : php.unknown(call));
  }
  return code.emit(Op.Concat, [...parts, code.constant(format.slice(at), call)], NONE, call);
}
