import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerAnnotation } from './annotations.ts';
import { lowerCall, lowerConstructorCall, lowerMethodReference, lowerNew } from './calls.ts';
import { loadKey, markFirst, storeKey, VIEW_MODEL } from './collections.ts';
import { literalOf } from './literals.ts';
import type { Lowering } from './lowering.ts';
import { lowerLambda } from './methods.ts';
import { lowerBinary, lowerTernary, lowerTruth, lowerUnary } from './operators.ts';
import { classBeforeDot, fieldNamed, holderOfField, thisValue } from './references.ts';
import { lowerSwitch } from './switches.ts';
import { annotate, elementOf, isBuilder, isFraction, type JavaType, readType, typeNamed } from './types.ts';

/** These give their own object back. */
const CHAINED = /^(append|addAttribute|addObject)$/;

export function unwrap(node: SyntaxNode): SyntaxNode {
  return node.type === 'parenthesized_expression' && node.children[0] ? unwrap(node.children[0]) : node;
}

/** An expression's type, where this file alone tells it. */
export function typeOf(java: Lowering, written: SyntaxNode | undefined): JavaType | undefined {
  let node = written && unwrap(written);
  const isAppend = (call: SyntaxNode) => call.type === 'method_invocation' && CHAINED.test(java.text(call.get('name')));
  if (node && isAppend(node)) {
    while (node && isAppend(node)) node = node.get('object');
    const type = typeOf(java, node);
    return isBuilder(type) || VIEW_MODEL.test(type?.name ?? '') ? type : undefined;
  }
  switch (node?.type) {
    case 'identifier':
      return (java.local(java.text(node)) ?? fieldNamed(java, java.text(node)))?.type;
    case 'field_access':
      return node.get('object')?.type === 'this' ? fieldNamed(java, java.text(node.get('field')))?.type : undefined;
    case 'cast_expression':
    case 'object_creation_expression':
      return readType(java, node.get('type'));
    case 'array_access':
      return elementOf(typeOf(java, node.get('array')));
    case 'string_literal':
      return typeNamed('String');
    default:
      return undefined;
  }
}

/** Lowers a value that is given to something of a declared type. */
export function lowerAs(java: Lowering, node: SyntaxNode | undefined, type: JavaType | undefined): number {
  const value = lowerExpression(java, node);
  if (!node) return value;
  if (isFraction(type)) return java.opaque([value], node);
  // What is made here is exactly of its own class.
  const isExact = node.type === 'this' || (node.type === 'object_creation_expression' && !elementOf(type));
  return isExact ? value : annotate(java, value, type, node);
}

function lowerName(java: Lowering, node: SyntaxNode): number {
  const name = java.text(node);
  const local = java.local(name);
  if (local) {
    local.list = undefined;
    return java.code.read(local);
  }
  const field = fieldNamed(java, name);
  const constant = field?.isFinal && !isFraction(field.type) ? literalOf(java, field.initialiser) : undefined;
  if (constant !== undefined && constant !== null) return java.constant(constant, node);
  return java.load(holderOfField(java, name, node), name, node);
}

/** What stands before a dot: a class or a value. */
export function lowerOwner(java: Lowering, node: SyntaxNode | undefined): number {
  const name = classBeforeDot(java, node);
  return node && name ? java.classNamed(name, node) : lowerExpression(java, node);
}

function lowerFieldAccess(java: Lowering, node: SyntaxNode): number {
  const [object, name] = [node.get('object'), java.text(node.get('field'))];
  if (name === 'this') {
    const outer = java.enclosing((owner) => owner.name === java.text(object));
    return thisValue(java, outer, node);
  }
  const owner = lowerOwner(java, object);
  return name === 'length' ? java.opaque([owner], node) : java.load(owner, name, node);
}

function assign(java: Lowering, written: SyntaxNode, value: number, span: SyntaxNode): void {
  const target = unwrap(written);
  if (target.type === 'field_access')
    java.store(lowerOwner(java, target.get('object')), java.text(target.get('field')), value, span);
  else if (target.type === 'array_access')
    storeKey(java, lowerExpression(java, target.get('array')), lowerExpression(java, target.get('index')), value, span);
  else if (target.type === 'identifier') {
    const name = java.text(target);
    const local = java.local(name);
    if (!local) java.store(holderOfField(java, name, target), name, value, span);
    else {
      Object.assign(local, { list: undefined, isOwnBuilder: false });
      java.code.write(local, value, span);
    }
  }
}

function lowerAssignment(java: Lowering, node: SyntaxNode): number {
  const [left = node, right, operator] = [node.get('left'), node.get('right'), node.get('operator')?.type];
  const both = () => [lowerExpression(java, node.get('left')), lowerExpression(java, right)];
  const value =
    operator === '='
      ? lowerAs(java, right, typeOf(java, left))
      : operator === '+=' && !/^(int|long|short|double|float|char|byte)$/.test(typeOf(java, left)?.name ?? '')
        ? java.concat(both(), node)
        : java.opaque(both(), node);
  assign(java, left, value, node);
  return value;
}

function lowerArray(java: Lowering, node: SyntaxNode): number {
  const items = node.children.map((item) => lowerExpression(java, item));
  const array = java.newObject(node);
  for (const [index, item] of items.entries()) java.define(array, String(index), item, node);
  markFirst(java, array, items[0], node);
  return array;
}

/** Gives a pattern's variables their values. */
export function bindPattern(java: Lowering, pattern: SyntaxNode, value: number): void {
  const [first, name] = pattern.children.filter(({ type }) => type !== 'modifiers');
  if (/^(type_pattern|record_pattern_component)$/.test(pattern.type) && name) {
    const type = readType(java, first);
    java.declare(java.text(name), type, narrowed(java, value, type, name), name);
  } else if (pattern.type === 'record_pattern_body') {
    const part = java.code.emit(Op.LoadKey, [value, java.opaque([], pattern)], NONE, pattern);
    for (const component of pattern.children) bindPattern(java, component, part);
  } else for (const child of pattern.children) bindPattern(java, child, value);
}

/** A value under a narrower type. It is a copy, since the type holds only where the test has passed. */
function narrowed(java: Lowering, value: number, type: JavaType | undefined, span: SyntaxNode): number {
  return annotate(java, java.code.emit(Op.Merge, [value, value], NONE, span), type, span);
}

function lowerTypeTest(java: Lowering, node: SyntaxNode): number {
  const value = lowerExpression(java, node.get('left'));
  const [type, name, pattern] = [readType(java, node.get('right')), node.get('name'), node.get('pattern')];
  if (name) java.declare(java.text(name), type, narrowed(java, value, type, name), name);
  if (pattern) bindPattern(java, pattern, value);
  return java.opaque([value], node);
}

export function lowerExpression(java: Lowering, node: SyntaxNode | undefined): number {
  if (!node) return java.code.nothing();
  switch (node.type) {
    case 'identifier':
      return lowerName(java, node);
    case 'method_invocation':
      return lowerCall(java, node);
    case 'field_access':
      return lowerFieldAccess(java, node);
    case 'this':
    case 'super':
      return thisValue(java, java.enclosing(), node);
    case 'parenthesized_expression':
      return lowerExpression(java, node.children[0]);
    case 'assignment_expression':
      return lowerAssignment(java, node);
    case 'binary_expression':
      return /^(&&|\|\|)$/.test(node.get('operator')?.type ?? '') ? lowerTruth(java, node) : lowerBinary(java, node);
    case 'unary_expression':
      return lowerUnary(java, node);
    case 'update_expression': {
      const value = java.opaque([lowerExpression(java, node.children[0])], node);
      if (node.children[0]?.type === 'identifier') assign(java, node.children[0], value, node);
      return value;
    }
    case 'ternary_expression':
      return lowerTernary(java, node);
    case 'cast_expression': {
      const type = readType(java, node.get('type'));
      const value = lowerAs(java, node.get('value'), type);
      // A cast may cut a number short, or make a character of it.
      return typeof java.constantOf(value) === 'number' ? java.opaque([value], node) : value;
    }
    case 'instanceof_expression':
      return lowerTypeTest(java, node);
    case 'object_creation_expression':
      return lowerNew(java, node);
    case 'explicit_constructor_invocation':
      return lowerConstructorCall(java, node);
    case 'array_creation_expression':
      return node.get('value') ? lowerExpression(java, node.get('value')) : java.newObject(node);
    case 'array_initializer':
    case 'element_value_array_initializer':
      return lowerArray(java, node);
    case 'array_access':
      return loadKey(java, lowerExpression(java, node.get('array')), lowerExpression(java, node.get('index')), node);
    case 'lambda_expression':
      return lowerLambda(java, node);
    case 'method_reference':
      return lowerMethodReference(java, node);
    case 'switch_expression':
      return java.inRegion(() => lowerSwitch(java, node, true));
    case 'class_literal':
      return java.classNamed(readType(java, node.children[0])?.written ?? '', node);
    case 'annotation':
    case 'marker_annotation':
      return lowerAnnotation(java, node);
    default: {
      const constant = literalOf(java, node);
      if (constant !== undefined) return java.constant(constant, node);
      return java.opaque(
        node.children.map((child) => lowerExpression(java, child)),
        node,
      );
    }
  }
}
