import { INSTANCE, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import { declareReceiver, decorate, decorateParameters, lowerFunction, lowerMethod } from './functions.ts';
import { defineKey, lowerKey, storeKey } from './keys.ts';
import type { Lowering } from './lowering.ts';
import { lowerStatement } from './statements.ts';
import { instanceOfType, lowerTypeReference } from './types.ts';

const isField = ({ type }: SyntaxNode) => type === 'field_definition' || type === 'public_field_definition';
const keyNode = (member: SyntaxNode) => member.get('name') ?? member.get('property') ?? member;

function lowerFieldValue(js: Lowering, field: SyntaxNode, className: string): number {
  return lowerExpression(js, field.get('value'), `${className}.${js.text(keyNode(field))}`);
}

function lowerConstructor(js: Lowering, node: SyntaxNode, members: SyntaxNode[], name: string): number {
  const initialiseFields = () => {
    for (const field of members) {
      if (!isField(field) || field.find('static') || !field.get('value')) continue;
      storeKey(js, js.read('this', field), lowerKey(js, keyNode(field)), lowerFieldValue(js, field, name), field);
    }
  };
  const written = members.find((member) => isConstructor(js, member));
  if (written) {
    const closure = lowerFunction(js, written, name, initialiseFields);
    decorateParameters(js, written, closure);
    return closure;
  }

  return js.inFunction(name, node.get('name') ?? node, () => {
    declareReceiver(js);
    if (node.find('class_heritage')) {
      const all = js.code.emit(Op.Unpack, [js.read('arguments', node)], NONE, node);
      js.code.emit(Op.Call, [js.read('super', node), js.read('this', node), all], NONE, node.get('name') ?? node);
    }
    initialiseFields();
  });
}

function isConstructor(js: Lowering, member: SyntaxNode): boolean {
  return member.type === 'method_definition' && js.text(keyNode(member)) === 'constructor';
}

/** A field's decorators are put on a read of that field. */
function decorateField(js: Lowering, instance: number, field: SyntaxNode): void {
  const read = js.load(instance, js.text(keyNode(field)), field);
  for (const child of field.children) decorate(js, child, read);
}

function lowerMembers(js: Lowering, members: SyntaxNode[], type: number, instance: number, name: string): void {
  const hasDecoratedFields = members.some((member) => isField(member) && member.find('decorator'));
  let decorators: SyntaxNode[] = [];
  for (const member of members) {
    if (member.type === 'decorator') {
      decorators.push(member);
      continue;
    }
    const isStatic = member.find('static') !== undefined;
    const holder = isStatic ? type : instance;
    if (isField(member)) {
      const declared = instanceOfType(js, member.get('type'));
      if (declared !== undefined) storeKey(js, holder, lowerKey(js, keyNode(member)), declared, member);
      if (hasDecoratedFields && !isStatic) decorateField(js, instance, member);
      if (isStatic) defineKey(js, type, lowerKey(js, keyNode(member)), lowerFieldValue(js, member, name), member);
    } else if (member.type !== 'method_definition') lowerStatement(js, member);
    else if (!isConstructor(js, member)) {
      const method = lowerMethod(js, holder, member, name);
      for (const decorator of decorators) decorate(js, decorator, method);
    }
    decorators = [];
  }
}

/** A class is its constructor, with one object that stands for all its instances and holds their methods. */
export function lowerClass(js: Lowering, node: SyntaxNode, givenName = '', outer?: SyntaxNode): number {
  const { code } = js;
  const nameNode = node.get('name');
  const name = nameNode ? js.text(nameNode) : givenName;
  const heritage = node.find('class_heritage');
  const interfaces = heritage?.find('implements_clause');
  const parentNode = heritage?.find('extends_clause')?.get('value') ?? (interfaces ? undefined : heritage?.children[0]);
  const members = node.get('body')?.children ?? [];

  return js.inScope(() => {
    const parent = lowerExpression(js, parentNode);
    code.write(js.declare('super', true), parent, node);
    const ownName = nameNode && node.type === 'class' ? js.declare(name, true) : undefined;
    const type = lowerConstructor(js, node, members, name);
    if (ownName) code.write(ownName, type, node);

    const instance = js.newObject(node);
    if (parentNode) {
      code.emit(Op.Inherit, [type, parent], NONE, parentNode);
      code.emit(Op.Inherit, [instance, js.load(parent, INSTANCE, parentNode)], NONE, parentNode);
    }
    js.define(type, INSTANCE, instance, node);
    js.define(instance, 'constructor', type, node);
    for (const reference of interfaces?.children ?? []) {
      const implemented = lowerTypeReference(js, reference);
      if (implemented !== undefined) js.store(implemented, INSTANCE, instance, reference);
    }
    for (const child of [...(outer?.children ?? []), ...node.children]) decorate(js, child, type);

    code.write(js.declare('this', true), type, node);
    lowerMembers(js, members, type, instance, name);
    return type;
  });
}
