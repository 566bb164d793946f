import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';

/** The model that says which attributes of which tags are dangerous. */
const JSX_TAGS = '<jsx>';

/** `<Theme.Provider value>` and `<Theme value>` act on `Theme`, so it is the call's receiver. */
function contextOf(js: Lowering, name: SyntaxNode, opening: SyntaxNode): number {
  const isValue = ({ field, children: [key] }: SyntaxNode) => field === 'attribute' && key && js.text(key) === 'value';
  return opening.children.some(isValue) ? lowerExpression(js, name.get('object') ?? name) : js.code.nothing();
}

/** A tag's attributes are stores on that tag's element, and a component is a call with its props. */
export function lowerJsx(js: Lowering, node: SyntaxNode): number {
  const { code } = js;
  const opening = node.get('open_tag') ?? node;
  const name = opening.get('name');
  const isComponent = name !== undefined && !/^[a-z][\w:-]*$/.test(js.text(name));
  let target: number | undefined;
  const holder = () => {
    target ??=
      isComponent || !name ? js.newObject(opening) : js.import({ specifier: JSX_TAGS, member: js.text(name) }, name);
    return target;
  };
  const set = (field: string, value: number, span: SyntaxNode) => {
    if (code.isConstant(value)) return;
    // Styled components and their like pass this on to a tag.
    if (isComponent && field === 'dangerouslySetInnerHTML')
      js.store(js.import({ specifier: JSX_TAGS, member: 'component' }, name), field, value, span);
    else if (isComponent) js.define(holder(), field, value, span);
    else js.store(holder(), field, value, span);
  };

  for (const attribute of opening.children) {
    const [first, second] = attribute.children;
    if (attribute.field !== 'attribute' || !first) continue;
    if (first.type === 'spread_element') {
      const spread = lowerExpression(js, first.children[0]);
      if (isComponent) code.emit(Op.Inherit, [holder(), spread], NONE, attribute);
    } else if (second && second.type !== 'string') set(js.text(first), lowerExpression(js, second), attribute);
  }
  for (const child of node === opening ? [] : node.children) {
    if (child === opening) continue;
    const value = lowerExpression(js, child);
    if (isComponent || (name && js.text(name) === 'script')) set('children', value, child);
  }
  if (isComponent && target !== undefined) {
    code.emit(Op.Call, [lowerExpression(js, name), contextOf(js, name, opening), target], NONE, opening);
  }
  // Rendering escapes what an element holds, so it carries no input.
  return code.operator('other', [], opening);
}
