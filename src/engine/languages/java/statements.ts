import type { Edges } from '../../ir/function-builder.ts';
import { ELEMENT, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerArguments } from './calls.ts';
import { lowerClass } from './classes.ts';
import { describeClass, isClassDeclaration } from './declarations.ts';
import { lowerAs, lowerExpression, typeOf } from './expressions.ts';
import type { Exit, Lowering } from './lowering.ts';
import { lowerCondition } from './operators.ts';
import { lowerSwitch } from './switches.ts';
import { annotate, declaredType, isBuilder, readType } from './types.ts';

const LOOP = /^(for|enhanced_for|while|do)_statement$/;

export function lowerStatement(java: Lowering, node: SyntaxNode | undefined): void {
  const { code, frame } = java;
  switch (node?.type) {
    case undefined:
    case 'import_declaration':
      break;
    case 'expression_statement':
      lowerExpression(java, node.children[0]);
      break;
    case 'local_variable_declaration':
      for (const declarator of node.children)
        if (declarator.field === 'declarator') lowerVariable(java, node.get('type'), declarator);
      break;
    case 'block':
    case 'constructor_body':
    case 'synchronized_statement':
    case 'ERROR':
      java.inScope(() => {
        for (const statement of node.children) lowerStatement(java, statement);
      });
      break;
    case 'return_statement': {
      const value = lowerAs(java, node.children[0], frame.returnType);
      frame.onReturn?.(value, node);
      java.return(value, node);
      break;
    }
    case 'throw_statement': {
      const thrown = lowerExpression(java, node.children[0]);
      if (!frame.throws) code.emit(Op.Throw, [thrown], NONE, node);
      const edges = code.leave();
      frame.throws?.push([edges, thrown]);
      break;
    }
    case 'break_statement':
    case 'continue_statement':
      lowerJump(java, node);
      break;
    case 'yield_statement': {
      const value = lowerExpression(java, node.children[0]);
      const edges = code.leave();
      frame.exits.findLast(({ yields }) => yields)?.yields?.push([edges, value]);
      break;
    }
    // An assertion is switched off unless the JVM is told otherwise, so it guards nothing.
    case 'assert_statement':
      break;
    default:
      if (node) java.inRegion(() => lowerCompound(java, node));
  }
}

function lowerCompound(java: Lowering, node: SyntaxNode): void {
  if (node.type === 'if_statement') lowerIf(java, node);
  else if (LOOP.test(node.type)) java.inScope(() => lowerLoop(java, node));
  else if (node.type === 'switch_expression') lowerSwitch(java, node, false);
  else if (node.type.startsWith('try_')) java.inScope(() => lowerTry(java, node));
  else if (node.type === 'labeled_statement') lowerLabelled(java, node);
  else if (isClassDeclaration(node)) lowerClass(java, describeClass(java, node));
  else lowerExpression(java, node);
}

function lowerVariable(java: Lowering, written: SyntaxNode | undefined, declarator: SyntaxNode): void {
  const [name, initialiser] = [java.text(declarator.get('name')), declarator.get('value')];
  const declared = declaredType(java, written, declarator);
  const type = declared?.name === 'var' ? typeOf(java, initialiser) : declared;
  const made = initialiser?.type === 'object_creation_expression' ? typeOf(java, initialiser) : undefined;
  if (initialiser && isBuilder(made)) {
    const start = lowerArguments(java, initialiser).filter((value) => typeof java.constantOf(value) !== 'number');
    const builder = java.declare(name, type, java.concat(start, initialiser), declarator);
    Object.assign(builder, { isOwnBuilder: true, start: java.constantOf(start[0]) });
    return;
  }
  const local = java.declare(name, type, initialiser && lowerAs(java, initialiser, declared), declarator);
  const isEmpty = initialiser?.get('arguments')?.children.length === 0 && !initialiser.find('class_body');
  if (isEmpty && /^(ArrayList|LinkedList|Vector)$/.test(made?.name ?? ''))
    local.list = { items: [], region: java.region };
}

function lowerJump(java: Lowering, node: SyntaxNode): void {
  const label = java.text(node.children[0]);
  const isBreak = node.type === 'break_statement';
  const exit = java.frame.exits.findLast((each) =>
    label ? each.label === label : each.kind === 'loop' || (isBreak && each.kind === 'switch'),
  );
  const edges = java.code.leave();
  exit?.[isBreak ? 'breaks' : 'continues'].push(...edges);
}

function lowerLabelled(java: Lowering, node: SyntaxNode): void {
  const [label, body] = [java.text(node.children[0]), node.children[1]];
  if (body && LOOP.test(body.type)) {
    java.inScope(() => lowerLoop(java, body, label));
    return;
  }
  const exit: Exit = { kind: 'block', label, breaks: [], continues: [] };
  java.frame.exits.push(exit);
  lowerStatement(java, body);
  java.frame.exits.pop();
  java.code.enter([...exit.breaks, ...java.code.leave()]);
}

function lowerIf(java: Lowering, node: SyntaxNode): void {
  const { code } = java;
  const exits: Edges = [];
  let clause: SyntaxNode | undefined = node;
  for (; clause?.type === 'if_statement'; clause = clause.get('alternative')) {
    const [whenTrue, whenFalse] = lowerCondition(java, clause.get('condition'));
    code.enter(whenTrue);
    lowerStatement(java, clause.get('consequence'));
    exits.push(...code.leave());
    code.enter(whenFalse);
  }
  lowerStatement(java, clause);
  code.enter([...exits, ...code.leave()]);
}

function lowerLoop(java: Lowering, node: SyntaxNode, label?: string): void {
  const { code, frame } = java;
  const loop: Exit = { kind: 'loop', label, breaks: [], continues: [] };
  const parts = (field: string) => node.children.filter((child) => child.field === field);
  const test = () => {
    const [whenTrue, whenFalse] = lowerCondition(java, node.get('condition'));
    loop.breaks.push(...whenFalse);
    code.enter(whenTrue);
  };
  for (const start of parts('init')) lowerStatement(java, start);
  const name = node.get('name');
  const collection = name && lowerExpression(java, node.get('value'));

  const header = code.openLoop();
  if (name && collection !== undefined) {
    loop.breaks.push(...code.fork());
    const type = declaredType(java, node.get('type'), node);
    java.declare(java.text(name), type, annotate(java, java.load(collection, ELEMENT, name), type, name), name);
  } else if (node.type !== 'do_statement') test();
  frame.exits.push(loop);
  lowerStatement(java, node.get('body'));
  frame.exits.pop();
  code.enter([...loop.continues, ...code.leave()]);
  for (const update of parts('update')) lowerExpression(java, update);
  if (node.type === 'do_statement') test();
  code.closeLoop(header, code.leave());
  code.enter(loop.breaks);
}

function lowerCatch(java: Lowering, handler: SyntaxNode, thrown: number): void {
  const parameter = handler.find('catch_formal_parameter') ?? handler;
  const type = readType(java, parameter.find('catch_type')?.children[0]);
  const error = java.code.emit(Op.Merge, [thrown], NONE, parameter);
  java.inScope(() => {
    java.declare(java.text(parameter.get('name')), type, annotate(java, error, type, parameter), parameter);
    lowerStatement(java, handler.get('body'));
  });
}

function lowerTry(java: Lowering, node: SyntaxNode): void {
  const { code, frame } = java;
  const handlers = node.children.filter(({ type }) => type === 'catch_clause');
  const outerThrows = frame.throws;
  const throws: [Edges, number][] = [[code.fork(), code.nothing()]];
  const start = code.size;
  if (handlers.length > 0) frame.throws = throws;
  java.inScope(() => {
    for (const resource of node.get('resources')?.children ?? [])
      if (resource.get('name')) lowerVariable(java, resource.get('type'), resource);
    for (const statement of node.get('body')?.children ?? []) {
      throws.push([code.fork(), code.nothing()]);
      lowerStatement(java, statement);
    }
  });
  frame.throws = outerThrows;

  const exits = code.leave();
  const own = code.join(throws, node);
  const thrown = handlers.length > 0 ? java.merge([own, code.caught(start, node)], node) : own;
  for (const handler of handlers) {
    const unmatched = code.fork();
    lowerCatch(java, handler, thrown);
    exits.push(...code.leave());
    code.enter(unmatched);
  }
  const uncaught = code.leave();

  // When nothing leaves the `try` normally, its `finally` still runs, and then the code ends.
  code.enter(exits.length > 0 ? exits : uncaught);
  lowerStatement(java, node.find('finally_clause')?.find('block'));
  if (exits.length === 0) code.leave();
}
