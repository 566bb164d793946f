import { GETTER, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering, Owner, Scope } from './lowering.ts';
import { declareNames, targetNames } from './names.ts';
import { lowerBlock } from './statements.ts';
import { assign } from './targets.ts';
import { annotate, providedByType } from './types.ts';

interface FunctionOptions {
  name: string;
  /** Its first parameter is the instance or the class that it is called on. */
  owner?: Owner;
  decorators?: SyntaxNode[];
}

/** A parameter, or a class's field that is one of its constructor's. */
export interface Parameter {
  pattern: SyntaxNode;
  type?: SyntaxNode;
  fallback?: SyntaxNode;
}

/** These change how a function is bound or described, and not what it does. */
const TRANSPARENT =
  /^(property|staticmethod|classmethod|(functools|abc|typing|dataclasses|contextlib)\..*|.*\.cached_property)$/;
const LITERAL = /^(none|true|false|integer|float|string|ellipsis)$/;

export const decoratorName = (py: Lowering, node: SyntaxNode) => py.importedName(node.get('function') ?? node) ?? '';

function parametersOf(node: SyntaxNode): Parameter[] {
  return (node.get('parameters')?.children ?? []).map((parameter) => ({
    pattern:
      parameter.get('name') ?? (parameter.type === 'typed_parameter' ? parameter.children[0] : undefined) ?? parameter,
    type: parameter.get('type'),
    fallback: parameter.get('value'),
  }));
}

/** Adds a parameter, and gives its value. Its type and its default are read in the scope around the function. */
export function lowerParameter(
  py: Lowering,
  { pattern, type, fallback }: Parameter,
  outer: Scope,
  isInjected = false,
): number {
  const argument = py.code.parameter(pattern, py.text(pattern));
  return py.inScope(outer, () => {
    annotate(py, argument, type);
    const provided = providedByType(py, type, isInjected);
    const others = fallback && !LITERAL.test(fallback.type) ? [...provided, lowerExpression(py, fallback)] : provided;
    return py.merge([argument, ...others], pattern);
  });
}

function lowerParameters(py: Lowering, parameters: Parameter[], outer: Scope, isInjected: boolean): void {
  const { code } = py;
  for (const parameter of parameters) {
    const { pattern } = parameter;
    if (pattern.type === 'dictionary_splat_pattern') assign(py, pattern.children[0], code.gatherKeywords(pattern));
    else if (pattern.type === 'list_splat_pattern') {
      const rest = code.gather(code.info.parameters.length, pattern);
      py.frame.lists.add(rest);
      assign(py, pattern.children[0], rest);
    } else if (pattern.type !== 'keyword_separator')
      assign(py, pattern, lowerParameter(py, parameter, outer, isInjected));
  }
}

/** Lowers a `def` or a `lambda`, and gives its value. */
export function lowerFunction(
  py: Lowering,
  node: SyntaxNode,
  { name, owner, decorators = [] }: FunctionOptions,
): number {
  const outer = py.scope;
  const parameters = parametersOf(node);
  const body = node.get('body');
  const kinds = decorators.map((decorator) => decoratorName(py, decorator));
  return py.inFunction(name, node, () => {
    const { code, frame } = py;
    const names = parameters.flatMap(({ pattern }) =>
      pattern.type === 'dictionary_splat_pattern' ? pattern.children : targetNames(pattern),
    );
    declareNames(py, body ? [body] : [], names);
    frame.isContextManager = kinds.some((kind) => kind.endsWith('contextmanager'));
    if (owner && kinds.some((kind) => kind.endsWith('property'))) code.info.tags = [GETTER];
    const self = owner && parameters[0]?.pattern.type === 'identifier' ? parameters.shift()?.pattern : undefined;
    if (owner && self) {
      frame.method = { owner, self: py.text(self) };
      assign(py, self, code.receiver());
      if (py.text(node.get('name') ?? node) === '__init__') code.info.isClass = true;
    }
    lowerParameters(py, parameters, outer, decorators.length > 0);

    if (node.type !== 'lambda') lowerBlock(py, body);
    else {
      code.emit(Op.Return, [lowerExpression(py, body)], NONE, body ?? node);
      code.leave();
    }
  });
}

/** A decorator is called with its target, but the name stays the target's: a wrapper nearly always hands on to it. */
export function decorate(py: Lowering, target: number, decorators: SyntaxNode[]): void {
  const { code } = py;
  for (const node of decorators) {
    if (TRANSPARENT.test(decoratorName(py, node))) continue;
    const decorator = lowerExpression(py, node);
    code.emit(Op.Decorate, [decorator, target], NONE, node);
    code.emit(Op.Call, [decorator, code.nothing(), target], NONE, node);
  }
}

export function lowerDefinition(py: Lowering, node: SyntaxNode, decorators: SyntaxNode[]): number {
  const closure = lowerFunction(py, node, { name: py.text(node.get('name') ?? node), decorators });
  decorate(py, closure, decorators);
  return closure;
}
