import { ELEMENT, INSTANCE, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression, unwrap } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { literalText } from './strings.ts';
import { lowerKey } from './targets.ts';

const HOLDS_METHODS = /^(&?\$this|__CLASS__|[\w\\]+::class|new\s[\w\\]+(\(\))?)$/;

/** The method that an array such as `[$this, 'save']` names. */
function namedMethod(php: Lowering, items: SyntaxNode[], holder: number | undefined): number | undefined {
  const [first, second] = items;
  if (!first || holder === undefined || items.length !== 2 || second?.children.length !== 1) return undefined;
  const name = literalText(php, second.children[0]) ?? '';
  if (!/^[a-z_]\w*$/i.test(name) || !HOLDS_METHODS.test(php.text(first))) return undefined;
  const isClass =
    /class_*$/i.test(php.text(first)) && unwrap(first.children[0] ?? first).type !== 'object_creation_expression';
  return php.load(isClass ? php.load(holder, INSTANCE, first) : holder, name, second);
}

/** An array's keys are fields, as an object's properties are. */
export function lowerArray(php: Lowering, node: SyntaxNode): number {
  const array = php.newObject(node);
  let position = 0;
  const values = node.children.map((item) => {
    const [first, second] = item.children;
    if (first?.type === 'variadic_unpacking') {
      const spread = lowerExpression(php, first.children[0]);
      php.inherit(array, spread, item);
      php.define(array, ELEMENT, php.load(spread, ELEMENT, item), item);
      position = Number.NaN;
      return spread;
    }
    const key = second ? lowerKey(php, first) : Number.isNaN(position) ? ELEMENT : String(position++);
    const value = lowerExpression(php, second ?? first);
    if (typeof key === 'string') php.define(array, key, value, item);
    else php.code.emit(Op.StoreKey, [array, value, key], NONE, item);
    return value;
  });
  const method = namedMethod(php, node.children, values[0]);
  return method === undefined ? array : php.merge([array, method], node);
}
