import { GETTER, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { boundNames, declareVars } from './declarations.ts';
import { lowerExpression } from './expressions.ts';
import { defineKey, lowerKey } from './keys.ts';
import type { Lowering } from './lowering.ts';
import { assign, withDefault } from './patterns.ts';
import { lowerBody } from './statements.ts';
import { scalarParameter } from './tags.ts';
import { annotate } from './types.ts';

function parametersOf(js: Lowering, node: SyntaxNode): SyntaxNode[] {
  const single = node.get('parameter');
  const all = single ? [single] : (node.get('parameters')?.children ?? []);
  return all.filter((parameter) => js.text(parameter.get('pattern') ?? parameter) !== 'this');
}

const isScalar = (js: Lowering, type: SyntaxNode | undefined) => type && /^:\s*(number|boolean)$/.test(js.text(type));

/** A decorator of the app's own may supply the argument. A model puts the function that does so in its `provide`. */
function withProvided(js: Lowering, argument: number, parameter: SyntaxNode): number {
  const decorator = parameter.find('decorator')?.children[0]?.get('function');
  if (decorator?.type !== 'identifier' || js.importedFrom(js.text(decorator))?.startsWith('@nestjs/')) return argument;
  const provide = js.load(lowerExpression(js, decorator), 'provide', parameter);
  const provided = js.code.emit(Op.Call, [provide, js.code.nothing()], NONE, parameter);
  return js.code.emit(Op.Merge, [argument, provided], NONE, parameter);
}

function lowerParameters(js: Lowering, parameters: SyntaxNode[]): void {
  for (const parameter of parameters) for (const name of boundNames(js, parameter)) js.declare(name);
  parameters.forEach((parameter, index) => {
    const pattern = parameter.get('pattern') ?? parameter;
    if (pattern.type === 'rest_pattern') {
      assign(js, pattern.children[0], js.code.gather(index, pattern));
      return;
    }
    const argument = annotate(js, js.code.parameter(pattern), parameter.get('type'));
    if (parameter.find('decorator') && isScalar(js, parameter.get('type')))
      js.code.info.tags = [...(js.code.info.tags ?? []), scalarParameter(index)];
    const value = withDefault(js, withProvided(js, argument, parameter), parameter.get('value'));
    assign(js, pattern, value);
    const isField = parameter.find('accessibility_modifier') ?? parameter.find('readonly');
    if (isField) js.store(js.read('this', pattern), js.text(pattern), value, pattern);
  });
}

export function declareReceiver(js: Lowering): void {
  js.declareImplicit('this', (owner) => owner.receiver());
  js.declareImplicit('arguments', (owner) => owner.gather(0, owner.info));
}

/** `prologue` runs before the body, as a constructor's field initialisers do. */
export function lowerFunction(js: Lowering, node: SyntaxNode, givenName = '', prologue?: () => void): number {
  const nameNode = node.type === 'method_definition' ? undefined : node.get('name');
  const name = nameNode ? js.text(nameNode) : givenName;
  const lower = () =>
    js.inFunction(name, node, () => {
      if (node.type !== 'arrow_function') declareReceiver(js);
      lowerParameters(js, parametersOf(js, node));
      prologue?.();
      const body = node.get('body');
      if (body?.type === 'statement_block') {
        declareVars(js, body);
        lowerBody(js, body.children);
      } else if (body) {
        js.code.emit(Op.Return, [lowerExpression(js, body)], NONE, body);
        js.code.leave();
      }
    });
  if (!nameNode || node.type.endsWith('declaration')) return lower();

  // A named function expression can call itself by that name.
  return js.inScope(() => {
    js.declare(name, true);
    const closure = lower();
    js.write(name, closure, nameNode);
    return closure;
  });
}

export function decorate(js: Lowering, node: SyntaxNode, target: number, parameter = NONE): void {
  if (node.type !== 'decorator') return;
  js.code.emit(Op.Decorate, [lowerExpression(js, node.children[0]), target], parameter, node);
}

export function decorateParameters(js: Lowering, node: SyntaxNode, closure: number): void {
  parametersOf(js, node).forEach((parameter, index) => {
    for (const child of parameter.children) decorate(js, child, closure, index);
  });
}

/** Adds a method or an accessor to an object, and gives its function. */
export function lowerMethod(js: Lowering, object: number, node: SyntaxNode, owner: string): number {
  const key = lowerKey(js, node.get('name') ?? node);
  const name = typeof key === 'string' ? key : '';
  const tag = () => Object.assign(js.code.info, { tags: [GETTER] });
  const closure = lowerFunction(js, node, owner ? `${owner}.${name}` : name, node.find('get') && tag);
  for (const child of node.children) decorate(js, child, closure);
  decorateParameters(js, node, closure);
  if (node.find('get')) defineKey(js, object, key, js.code.emit(Op.Call, [closure, object], NONE, node), node);
  else if (!node.find('set')) defineKey(js, object, key, closure, node);
  return closure;
}
