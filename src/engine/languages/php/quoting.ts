import type { SyntaxNode } from '../syntax.ts';
import type { Lowering } from './lowering.ts';

// Escaping for SQL protects only a value that has quotes around it, and only the source shows whether it has.

const ESCAPER = /^\\?((mysqli?|pg)_)?((real_)?escape_string|escapeString|addslashes|esc_sql)$/i;
/** An operator or a keyword, and then at most the end of a literal that the value is joined to. */
const UNQUOTED = /(?:[=<>(,]|\b(?:limit|offset|by))\s*(?:\{|["']\s*\.\s*)?$/i;
const LOOK_BACK = 40;

export function noteEscaping(php: Lowering, call: SyntaxNode, value: number): number {
  if (ESCAPER.test(php.text(call.get('function') ?? call.get('name')))) php.frame.escaped.add(value);
  return value;
}

/** A value that follows some other text. The models say what is left of its escaping there. */
export function afterText(php: Lowering, node: SyntaxNode, value: number): number {
  if (!php.frame.escaped.has(value)) return value;
  const isUnquoted = UNQUOTED.test(php.source.slice(Math.max(0, node.start - LOOK_BACK), node.start));
  return isUnquoted ? php.callBuiltin('an unquoted value', [value], node) : value;
}
