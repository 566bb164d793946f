import type { Constant } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import type { Lowering } from './lowering.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', s: ' ', '\n': '' };

function withoutEscapes(text: string): string {
  return text.replace(/\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))/gs, (_, hex, octal, character) =>
    character === undefined
      ? String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8))
      : (ESCAPES[character] ?? character),
  );
}

/** A literal's value. A character is a text of one. Fractions are left out, so that all arithmetic is of integers. */
export function literalOf(java: Lowering, node: SyntaxNode | undefined): Constant | undefined {
  switch (node?.type) {
    case 'string_literal':
    case 'character_literal': {
      const text = java.text(node);
      return withoutEscapes(text.startsWith('"""') ? text.slice(3, -3).trimStart() : text.slice(1, -1));
    }
    case 'decimal_integer_literal': {
      const number = Number(java.text(node).replace(/[_lL]/g, ''));
      return Number.isSafeInteger(number) ? number : undefined;
    }
    case 'true':
    case 'false':
      return node.type === 'true';
    case 'null_literal':
      return null;
    default:
      return undefined;
  }
}

/** All the literal text in an expression, such as a long statement that is written in parts. */
export function textIn(java: Lowering, node: SyntaxNode | undefined): string {
  if (node?.type === 'string_literal') return String(literalOf(java, node));
  return (node?.children ?? []).map((child) => textIn(java, child)).join(node?.type === 'binary_expression' ? '' : ' ');
}
