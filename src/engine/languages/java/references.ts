import { INSTANCE } from '../../ir/ir.ts';
import type { Span } from '../../ir/module-builder.ts';
import type { SyntaxNode } from '../syntax.ts';
import { hasModifier, type JavaClass, type JavaField } from './declarations.ts';
import { classVariable, type Lowering } from './lowering.ts';
import { splitLast } from './names.ts';

// What a name means where it is written: a variable, a member of a class around it, or a class.

const thisVariable = ({ node }: JavaClass) => `${node.start}.this`;

export function declareThis(java: Lowering, owner: JavaClass, value: number): void {
  const local = { name: 'this', owner: java.code, isConstant: true };
  java.scope.locals.set(thisVariable(owner), local);
  java.code.write(local, value, owner.node);
}

export function classValue(java: Lowering, { fullName, node }: JavaClass, span: Span): number {
  if (fullName === undefined) return java.classNamed(String(node.start), span);
  const [specifier, member] = splitLast(fullName);
  return java.import({ specifier, member }, span);
}

/** In an inner class, the outer object is any instance of its class. */
export function thisValue(java: Lowering, owner: JavaClass | undefined, span: Span): number {
  if (!owner) return java.code.nothing();
  const local = java.local(thisVariable(owner));
  return local ? java.code.read(local) : java.load(classValue(java, owner, span), INSTANCE, span);
}

export function fieldNamed(java: Lowering, name: string): JavaField | undefined {
  return java.enclosing(({ fields }) => fields.has(name))?.fields.get(name);
}

/** A member that no class here declares is imported or inherited. */
function holderOfUndeclared(java: Lowering, name: string, span: Span): number {
  const { owners, isSure } = java.names.ownersOfStatic(name);
  const imported = owners.map((owner) => java.classNamed(owner, span));
  if (isSure) return java.merge(imported, span);
  const nearest = java.enclosing();
  const outermost = java.enclosing(({ fullName, bases }) => fullName !== undefined && bases.length > 0);
  const heirs = [...new Set([nearest, outermost])].flatMap((owner) => owner ?? []);
  return java.merge([...heirs.map((owner) => thisValue(java, owner, span)), ...imported], span);
}

/** The object or class whose field a plain name is. */
export function holderOfField(java: Lowering, name: string, span: Span): number {
  const owner = java.enclosing(({ fields }) => fields.has(name));
  if (!owner) return holderOfUndeclared(java, name, span);
  return owner.fields.get(name)?.isStatic ? classValue(java, owner, span) : thisValue(java, owner, span);
}

export function holderOfMethod(java: Lowering, name: string, span: Span): number {
  const owner = java.enclosing(({ methods }) => methods.has(name));
  if (!owner) return holderOfUndeclared(java, name, span);
  const isStatic = owner.methods.get(name)?.every((method) => hasModifier(method, 'static'));
  return isStatic ? classValue(java, owner, span) : thisValue(java, owner, span);
}

function dottedName(java: Lowering, node: SyntaxNode | undefined): string[] | undefined {
  const parts: string[] = [];
  let at = node;
  for (; at?.type === 'field_access'; at = at.get('object')) parts.unshift(java.text(at.get('field')));
  return at?.type === 'identifier' ? [java.text(at), ...parts] : undefined;
}

/** The class that stands before a dot, if it is one. Where nothing declares a name, Java's conventions decide. */
export function classBeforeDot(java: Lowering, node: SyntaxNode | undefined): string | undefined {
  const parts = dottedName(java, node);
  const [first, last] = [parts?.[0] ?? '', parts?.at(-1) ?? ''];
  if (!parts || !/^[A-Z]/.test(last) || java.local(first) || fieldNamed(java, first)) return undefined;
  const isConstant = !/[a-z]/.test(last);
  if (parts.length === 1) {
    const isKnown = java.names.isClass(first) || java.local(classVariable(first)) !== undefined;
    return isKnown || !isConstant || /^(URL|URI|UUID|ESAPI|JSON|JWT)$/.test(first) ? first : undefined;
  }
  const isInPackage = parts.slice(0, -1).every((part) => /^[a-z]/.test(part));
  return isInPackage && (parts.length > 2 || !isConstant) ? parts.join('.') : undefined;
}
