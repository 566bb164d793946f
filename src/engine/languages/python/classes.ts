import { ALL_KEYWORDS, CALL, INSTANCE, NONE, Op, SUBCLASS } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { callBases } from './calls.ts';
import { lowerExpression } from './expressions.ts';
import { decorate, decoratorName, lowerFunction, lowerParameter, type Parameter } from './functions.ts';
import type { Lowering, Owner, Scope } from './lowering.ts';
import { declareNames } from './names.ts';
import { decoratorsOf, lowerStatement } from './statements.ts';
import { instanceOfType, isScalarType } from './types.ts';

/** The member of a library's class that decorates each method by which a derived class answers a request. */
const HANDLER = '<handler>';
const HOOK = /^(get|post|put|patch|delete|dispatch_request|get_context_data)$/;

const definitionOf = (member: SyntaxNode) => member.get('definition') ?? member;

function methodName(py: Lowering, member: SyntaxNode): string | undefined {
  const definition = definitionOf(member);
  return definition.type === 'function_definition' ? py.text(definition.get('name') ?? definition) : undefined;
}

/** The fields that a class declares with a type. */
function fieldsOf(py: Lowering, members: SyntaxNode[]): Parameter[] {
  return members.flatMap(({ children: [assignment] }) => {
    const [pattern, type] = [assignment?.get('left'), assignment?.get('type')];
    const isField = pattern?.type === 'identifier' && type && !/^(\w+\.)?ClassVar\b/.test(py.text(type));
    return isField ? [{ pattern, type, fallback: assignment?.get('right') }] : [];
  });
}

/** A class with no `__init__` takes its declared fields, as a dataclass does, and leaves the rest to its bases. */
function lowerImplicitConstructor(
  py: Lowering,
  span: SyntaxNode,
  owner: Owner,
  fields: Parameter[],
  isValidating: boolean,
): number {
  const outer: Scope = py.scope;
  return py.inFunction(owner.name, span, () => {
    const { code } = py;
    code.info.isClass = true;
    for (const field of fields) {
      const value = lowerParameter(py, field, outer);
      if (!isValidating || !isScalarType(py, field.type))
        py.store(code.receiver(), py.text(field.pattern), value, field.pattern);
    }
    if (owner.bases.length === 0) return;
    const rest = fields.length > 0 ? [] : [code.emit(Op.Unpack, [code.gather(0, span)], NONE, span)];
    const args = { values: [...rest, code.gatherKeywords(span)], keywords: [ALL_KEYWORDS] };
    const bases = owner.bases.map(({ variable }) => code.read(variable));
    callBases(py, bases, code.receiver(), '__init__', args, span);
  });
}

function lowerMethod(
  py: Lowering,
  member: SyntaxNode,
  name: string,
  owner: Owner,
  [type, instance]: [number, number],
): void {
  const decorators = decoratorsOf(member);
  const kinds = decorators.map((decorator) => decoratorName(py, decorator));
  const isStatic = kinds.includes('staticmethod');
  const options = { name: `${owner.name}.${name}`, owner: isStatic ? undefined : owner, decorators };
  const closure = lowerFunction(py, definitionOf(member), options);
  if (decorators.some((decorator) => /\.(setter|deleter)$/.test(py.text(decorator)))) return;

  decorate(py, closure, decorators);
  py.declare(name);
  py.write(name, closure, member);
  if (kinds.some((kind) => kind.endsWith('property'))) {
    py.define(instance, name, py.code.emit(Op.Call, [closure, instance], NONE, member), member);
    return;
  }
  if (isStatic || kinds.includes('classmethod')) py.define(type, name, closure, member);
  // Through a copy, so that an instance isn't taken for a class method's receiver.
  const isBoundToClass = kinds.includes('classmethod');
  py.define(instance, name, isBoundToClass ? py.code.emit(Op.Merge, [closure], NONE, member) : closure, member);
  if (name === '__call__') py.define(instance, CALL, closure, member);
  // A library's base class may do something with what the method returns.
  if (owner.bases.length > 0 && HOOK.test(name))
    py.code.emit(Op.Decorate, [py.load(type, HANDLER, member), closure], NONE, member);
}

function lowerMembers(
  py: Lowering,
  members: SyntaxNode[],
  owner: Owner,
  holders: [type: number, instance: number],
): void {
  py.inScope({ bindings: new Map(), parent: py.scope, isClass: true }, () => {
    const attributes: [string, SyntaxNode][] = [];
    for (const member of members) {
      const name = methodName(py, member);
      if (name !== undefined) {
        if (name !== '__init__') lowerMethod(py, member, name, owner, holders);
        continue;
      }
      const bound = py.inScope({ bindings: new Map(), parent: py.scope, isClass: true }, () =>
        declareNames(py, [member]),
      );
      for (const [each, span] of bound) {
        // In `name = name`, the outer name counts until the class has bound its own.
        const earlier = py.isBound(each) ? py.read(each, span) : undefined;
        py.declare(each);
        if (earlier !== undefined) py.write(each, earlier, span);
        attributes.push([each, span]);
      }
      lowerStatement(py, member);
    }
    for (const [name, span] of new Map(attributes))
      for (const holder of holders) py.define(holder, name, py.read(name, span), span);
  });
}

function lowerBases(py: Lowering, node: SyntaxNode): Owner['bases'] {
  return (node.get('superclasses')?.children ?? []).flatMap((written) => {
    const base = written.type === 'subscript' ? (written.get('value') ?? written) : written;
    if (base.type === 'keyword_argument' || py.importedName(base) === 'object') return [];
    const variable = { name: py.text(base.get('attribute') ?? base).slice(0, 60), owner: py.code, isConstant: true };
    py.code.write(variable, lowerExpression(py, base), base);
    return [{ text: py.text(base), variable }];
  });
}

/** A class is its constructor, with one object that stands for all its instances and holds their methods. */
export function lowerClass(py: Lowering, node: SyntaxNode, decorators: SyntaxNode[]): number {
  const { code } = py;
  const nameNode = node.get('name') ?? node;
  const owner = { name: py.text(nameNode), bases: lowerBases(py, node) };
  const members = node.get('body')?.children ?? [];
  const fields = fieldsOf(py, members);
  const written = members.findLast((member) => methodName(py, member) === '__init__');
  const type = written
    ? lowerFunction(py, definitionOf(written), { name: owner.name, owner })
    : lowerImplicitConstructor(py, nameNode, owner, fields, decorators.length === 0);

  const instance = py.newObject(nameNode);
  for (const { variable } of owner.bases) {
    const base = code.read(variable);
    code.emit(Op.Inherit, [type, base], NONE, nameNode);
    code.emit(Op.Inherit, [instance, py.load(base, INSTANCE, nameNode)], NONE, nameNode);
  }
  py.define(type, INSTANCE, instance, nameNode);
  for (const { pattern, type: declared, fallback } of fields) {
    const example = !fallback || fallback.type === 'none' ? instanceOfType(py, declared) : undefined;
    if (example !== undefined) py.store(instance, py.text(pattern), example, pattern);
  }
  lowerMembers(py, members, owner, [type, instance]);
  if (owner.bases.length > 0) code.emit(Op.Decorate, [py.load(type, SUBCLASS, nameNode), instance], NONE, nameNode);
  decorate(py, type, decorators);
  return type;
}
