import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { annotationName } from './declarations.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { withoutLayout } from './names.ts';

/** These only speak to the compiler or to a reader. */
const INERT = /^(Override|SuppressWarnings|Deprecated|FunctionalInterface|SafeVarargs|Nullable|NonNull|Nonnull)$/;

/** An annotation's elements by name. One that is written alone is `value`. */
export function elementsOf(java: Lowering, annotation: SyntaxNode | undefined): Map<string, SyntaxNode | undefined> {
  return new Map(
    annotation
      ?.get('arguments')
      ?.children.map((node) =>
        node.type === 'element_value_pair' ? [java.text(node.get('key')), node.get('value')] : ['value', node],
      ),
  );
}

/** An annotation is a call of its type. `value` is its first argument, and its other elements are keywords. */
export function lowerAnnotation(java: Lowering, node: SyntaxNode): number {
  const elements = elementsOf(java, node);
  const keywords = [...elements.keys()].filter((name) => name !== 'value');
  const names = elements.has('value') ? ['value', ...keywords] : keywords;
  const args = names.map((name) => lowerExpression(java, elements.get(name)));
  const call = java.call(java.classNamed(withoutLayout(java.text(node.get('name'))), node), args, node);
  if (keywords.length > 0) java.code.named(Op.Keywords, [], keywords.join(' '), node);
  return call;
}

export function decorate(java: Lowering, target: number, annotations: SyntaxNode[], position = NONE): void {
  for (const node of annotations)
    if (!INERT.test(annotationName(java, node)))
      java.code.emit(Op.Decorate, [lowerAnnotation(java, node), target], position, node);
}
