import { ELEMENT, INSTANCE, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { literalText } from './strings.ts';

// Declared types say which library or class a value comes from, when no caller in the repository does.

/** The field of a type's alias that holds what `Annotated` adds to the type. */
export const METADATA = '<metadata>';

const UNIONS = /^(Optional|Union|Final|Required|NotRequired|Awaitable|Mapped)$/;
const LISTS = /^(list|set|frozenset|tuple|List|Set|FrozenSet|Tuple|Sequence|Iterable|Iterator|Collection)$/;
export const SCALAR_TYPE =
  /^(int|float|bool|complex|None|(Strict|Positive|Negative|NonNegative)(Int|Float|Bool)|UUID\d?|Decimal|date|datetime|time|timedelta|Literal)$/;

const inner = (node: SyntaxNode): SyntaxNode =>
  node.type === 'type' && node.children[0] ? inner(node.children[0]) : node;
const lastName = (py: Lowering, node: SyntaxNode | undefined) => py.importedName(node)?.split('.').at(-1) ?? '';

/** The parts of `Name[a, b]`, which the grammar reads in two ways, and of `a | b`. */
function genericOf(
  py: Lowering,
  node: SyntaxNode,
): { name: string; head?: SyntaxNode; args: SyntaxNode[] } | undefined {
  const [head, ...rest] = node.children.filter(({ type }) => type !== '|');
  if (node.type === 'binary_operator' || node.type === 'union_type')
    return { name: 'Union', args: head ? [head, ...rest] : [] };
  if (node.type !== 'generic_type' && node.type !== 'subscript') return undefined;
  return { name: lastName(py, head), head, args: node.type === 'subscript' ? rest : (rest[0]?.children ?? []) };
}

export function isTypeExpression(py: Lowering, subscript: SyntaxNode): boolean {
  return /^typing(_extensions)?\./.test(py.importedName(subscript.get('value')) ?? '');
}

/** Whether a type holds only numbers and the like, going by its own words. */
export function isScalarType(py: Lowering, written: SyntaxNode | undefined): boolean {
  if (!written) return false;
  const node = inner(written);
  const generic = genericOf(py, node);
  if (!generic) return node.type === 'none' || SCALAR_TYPE.test(lastName(py, node));
  const args = generic.name === 'Annotated' ? generic.args.slice(0, 1) : generic.args;
  return generic.name === 'Literal' || args.every((argument) => isScalarType(py, argument));
}

function lowerReference(py: Lowering, node: SyntaxNode): number | undefined {
  if (node.type === 'identifier' || node.type === 'attribute' || node.type === 'call') return lowerExpression(py, node);
  const [first, ...fields] = /^[\w.]+/.exec(literalText(py, node) ?? '')?.[0].split('.') ?? [];
  return first ? fields.reduce((object, field) => py.load(object, field, node), py.read(first, node)) : undefined;
}

/** A value that stands for any value of a type. */
export function instanceOfType(py: Lowering, written: SyntaxNode | undefined): number | undefined {
  if (!written) return undefined;
  const node = inner(written);
  const { name = '', head = node, args = [] } = genericOf(py, node) ?? {};
  if (name === 'Annotated') return instanceOfType(py, args[0]);
  if (UNIONS.test(name) || LISTS.test(name)) {
    const examples = args.flatMap((argument) => instanceOfType(py, argument) ?? []);
    if (examples.length === 0) return undefined;
    return UNIONS.test(name) ? py.merge(examples, node) : listOf(py, py.merge(examples, node), node);
  }
  const type = lowerReference(py, head);
  return type === undefined ? undefined : py.load(type, INSTANCE, node);
}

function listOf(py: Lowering, element: number, node: SyntaxNode): number {
  const list = py.newObject(node);
  py.define(list, ELEMENT, element, node);
  return list;
}

function lowerMetadata(py: Lowering, node: SyntaxNode): number[] {
  const generic = genericOf(py, node);
  return generic?.name === 'Annotated' ? generic.args.slice(1).map((item) => lowerExpression(py, inner(item))) : [];
}

/** What a framework may fill a parameter with, by the metadata of its type or of its type's alias. */
export function providedByType(py: Lowering, written: SyntaxNode | undefined, mayBeAlias: boolean): number[] {
  const node = written && inner(written);
  if (!node) return [];
  const isNamed = (node.type === 'identifier' && py.isBound(py.text(node))) || node.type === 'attribute';
  return isNamed && mayBeAlias ? [py.load(lowerExpression(py, node), METADATA, node)] : lowerMetadata(py, node);
}

/** An alias is lowered as a class whose instances are what it describes. */
export function lowerTypeAlias(py: Lowering, node: SyntaxNode): number {
  const alias = py.newObject(node);
  const example = instanceOfType(py, node);
  if (example !== undefined) py.define(alias, INSTANCE, example, node);
  for (const item of lowerMetadata(py, inner(node))) py.define(alias, METADATA, item, node);
  return alias;
}

export function annotate(py: Lowering, value: number, type: SyntaxNode | undefined): number {
  const example = type && !py.code.isConstant(value) ? instanceOfType(py, type) : undefined;
  if (type && example !== undefined) py.code.emit(Op.Annotate, [value, example], NONE, type);
  return value;
}
