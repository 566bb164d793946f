import { ELEMENT, INSTANCE, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import { defineKey, lowerKey } from './keys.ts';
import { type Lowering, typeName } from './lowering.ts';

// Declared types say which library or class a value comes from, when no caller in the repository does.

/** Global types that models know. Looking up any other would only cost time. */
const GLOBAL_TYPES = /^(Request|Response|URL|Location|Window|Document|MessageEvent|XMLHttpRequest|JQuery)$/;

/** The value that a type's name stands for, if it has one. */
export function lowerTypeReference(js: Lowering, node: SyntaxNode | undefined): number | undefined {
  switch (node?.type) {
    case 'generic_type':
      return lowerTypeReference(js, node.get('name'));
    case 'type_identifier':
    case 'identifier': {
      const name = js.text(node);
      if (js.isDeclared(typeName(name))) return js.read(typeName(name), node);
      return js.isDeclared(name) || GLOBAL_TYPES.test(name) ? js.read(name, node) : undefined;
    }
    case 'nested_type_identifier':
    case 'nested_identifier':
    case 'member_expression': {
      const [outer, inner] = node.children;
      const namespace = lowerTypeReference(js, outer);
      return namespace === undefined || !inner ? undefined : js.load(namespace, js.text(inner), node);
    }
    default:
      return undefined;
  }
}

function instanceOfAny(js: Lowering, node: SyntaxNode): number | undefined {
  const examples = node.children.flatMap((child) => instanceOfType(js, child) ?? []);
  return examples.length > 1 ? js.code.emit(Op.Merge, examples, NONE, node) : examples[0];
}

function objectWith(js: Lowering, node: SyntaxNode, fields: [string, SyntaxNode | undefined][]): number | undefined {
  let object: number | undefined;
  for (const [name, type] of fields) {
    const example = instanceOfType(js, type);
    if (example === undefined) continue;
    object ??= js.newObject(node);
    js.define(object, name, example, node);
  }
  return object;
}

/** A value that stands for any value of a type, if the type names something that we can follow. */
export function instanceOfType(js: Lowering, node: SyntaxNode | undefined): number | undefined {
  if (!node) return undefined;
  switch (node.type) {
    case 'type_annotation':
    case 'parenthesized_type':
    case 'union_type':
    case 'intersection_type':
    case 'extends_type_clause':
      return instanceOfAny(js, node);
    case 'array_type':
      return objectWith(js, node, [[ELEMENT, node.children[0]]]);
    case 'object_type':
    case 'interface_body': {
      const members = node.children.filter((member) => member.type === 'property_signature');
      return objectWith(
        js,
        node,
        members.map((member) => [js.text(member.get('name') ?? member), member.get('type')]),
      );
    }
    default: {
      const type = lowerTypeReference(js, node);
      return type === undefined ? undefined : js.load(type, INSTANCE, node);
    }
  }
}

export function annotate(js: Lowering, value: number, type: SyntaxNode | undefined): number {
  const example = type && !js.code.isConstant(value) ? instanceOfType(js, type) : undefined;
  if (type && example !== undefined) js.code.emit(Op.Annotate, [value, example], NONE, type);
  return value;
}

/** An interface or an alias is lowered as a class whose instances are what it describes. */
export function lowerTypeDeclaration(js: Lowering, node: SyntaxNode): void {
  const name = node.get('name');
  if (!name) return;
  const type = js.newObject(node);
  for (const part of [node.find('extends_type_clause'), node.get('body'), node.get('value')]) {
    const example = instanceOfType(js, part);
    if (example !== undefined) js.store(type, INSTANCE, example, node);
  }
  js.write(typeName(js.text(name)), type, name);
}

export function lowerEnum(js: Lowering, node: SyntaxNode): number {
  const object = js.newObject(node);
  for (const member of node.get('body')?.children ?? []) {
    const name = member.get('name');
    if (name) defineKey(js, object, lowerKey(js, name), lowerExpression(js, member.get('value')), member);
  }
  return object;
}
