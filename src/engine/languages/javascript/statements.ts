import type { Edges } from '../../ir/function-builder.ts';
import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerClass } from './classes.ts';
import { boundNames, hoist } from './declarations.ts';
import { lowerExpression } from './expressions.ts';
import { lowerJump, lowerLabelled, lowerLoop, lowerSwitch } from './loops.ts';
import type { Lowering } from './lowering.ts';
import { lowerExport, lowerExporting } from './modules.ts';
import { lowerCondition } from './operators.ts';
import { assign } from './patterns.ts';
import { annotate, lowerEnum, lowerTypeDeclaration } from './types.ts';

/** Lowers the statements of a function or a file, in the current scope. */
export function lowerBody(js: Lowering, statements: SyntaxNode[]): void {
  for (const { type, children } of statements) {
    if (type !== 'expression_statement' || children[0]?.type !== 'string') break;
    js.code.info.tags = [...(js.code.info.tags ?? []), js.string(children[0])];
  }
  hoist(js, statements);
  for (const statement of statements) lowerStatement(js, statement);
}

function lowerBlock(js: Lowering, statements: SyntaxNode[], afterEach?: () => void): void {
  js.inScope(() => {
    hoist(js, statements);
    for (const statement of statements) {
      lowerStatement(js, statement);
      afterEach?.();
    }
  });
}

/** `outer` is the `export` around a declaration, which may hold its decorators. */
export function lowerStatement(js: Lowering, node: SyntaxNode | undefined, outer?: SyntaxNode): void {
  switch (node?.type) {
    case undefined:
    case 'import_statement':
    case 'function_declaration':
    case 'generator_function_declaration':
      break;
    case 'expression_statement':
    case 'else_clause':
    case 'ERROR':
      for (const child of node.children) lowerStatement(js, child);
      break;
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration':
      for (const declarator of node.children) lowerDeclarator(js, declarator, node);
      break;
    case 'statement_block':
      lowerBlock(js, node.children);
      break;
    case 'if_statement':
      lowerIf(js, node);
      break;
    case 'return_statement':
      js.code.emit(Op.Return, [lowerExpression(js, node.children[0])], NONE, node);
      js.code.leave();
      break;
    case 'throw_statement': {
      const thrown = lowerExpression(js, node.children[0]);
      if (!js.frame.throws) js.code.emit(Op.Throw, [thrown], NONE, node);
      const edges = js.code.leave();
      js.frame.throws?.push([edges, thrown]);
      break;
    }
    case 'try_statement':
      lowerTry(js, node);
      break;
    case 'for_statement':
    case 'for_in_statement':
    case 'while_statement':
    case 'do_statement':
      lowerLoop(js, node, []);
      break;
    case 'switch_statement':
      lowerSwitch(js, node);
      break;
    case 'labeled_statement':
      lowerLabelled(js, node, []);
      break;
    case 'break_statement':
    case 'continue_statement':
      lowerJump(js, node);
      break;
    case 'with_statement':
      lowerWith(js, node);
      break;
    case 'export_statement':
      lowerExport(js, node);
      break;
    case 'class_declaration':
    case 'abstract_class_declaration':
      bindName(js, node, lowerClass(js, node, '', outer));
      break;
    case 'enum_declaration':
      bindName(js, node, lowerEnum(js, node));
      break;
    case 'internal_module':
      lowerNamespace(js, node);
      break;
    case 'interface_declaration':
    case 'type_alias_declaration':
      lowerTypeDeclaration(js, node);
      break;
    default:
      lowerExpression(js, node);
  }
}

function bindName(js: Lowering, declaration: SyntaxNode, value: number): void {
  const name = declaration.get('name');
  if (name) js.write(js.text(name), value, name);
}

function lowerNamespace(js: Lowering, node: SyntaxNode): void {
  const namespace = js.newObject(node);
  bindName(js, node, namespace);
  lowerExporting(js, namespace, node.get('body')?.children ?? []);
}

function lowerDeclarator(js: Lowering, declarator: SyntaxNode, declaration: SyntaxNode): void {
  const [target, initial, type] = [declarator.get('name'), declarator.get('value'), declarator.get('type')];
  if (!target) {
    lowerStatement(js, declarator);
    return;
  }
  // `var a;` leaves the variable as it was.
  if (!initial && declaration.type === 'variable_declaration') return;
  const name = target.type === 'identifier' ? js.text(target) : '';
  const value = initial || !type ? lowerExpression(js, initial, name) : js.code.operator('other', [], declarator);
  assign(js, target, annotate(js, value, type), declarator);
}

function lowerIf(js: Lowering, first: SyntaxNode): void {
  const exits: Edges = [];
  let node: SyntaxNode | undefined = first;
  for (; node?.type === 'if_statement'; node = node.get('alternative')?.children[0]) {
    const [whenTrue, whenFalse] = lowerCondition(js, node.get('condition'));
    js.code.enter(whenTrue);
    lowerStatement(js, node.get('consequence'));
    exits.push(...js.code.leave());
    js.code.enter(whenFalse);
  }
  lowerStatement(js, node);
  js.code.enter([...exits, ...js.code.leave()]);
}

function lowerTry(js: Lowering, node: SyntaxNode): void {
  const { code, frame } = js;
  const handler = node.get('handler');
  const outerThrows = frame.throws;
  const throws: [Edges, number][] = [];
  const mayThrow = () => throws.push([code.fork(), code.nothing()]);
  const start = code.size;
  if (handler) frame.throws = throws;
  mayThrow();
  lowerBlock(js, node.get('body')?.children ?? [], mayThrow);
  frame.throws = outerThrows;

  const exits = code.leave();
  const thrown = code.join(throws, node);
  if (handler) {
    js.inScope(() => {
      const parameter = handler.get('parameter');
      for (const name of boundNames(js, parameter)) js.declare(name);
      assign(js, parameter, code.emit(Op.Merge, [thrown, code.caught(start, parameter ?? handler)], NONE, handler));
      lowerStatement(js, handler.get('body'));
    });
  }
  const afterThrow = code.leave();
  if (handler) exits.push(...afterThrow);

  // When nothing leaves the `try` normally, its `finally` still runs, and then the code ends.
  code.enter(exits.length > 0 || handler ? exits : afterThrow);
  lowerStatement(js, node.get('finalizer')?.get('body'));
  if (exits.length === 0) code.leave();
}

function lowerWith(js: Lowering, node: SyntaxNode): void {
  const subject = { name: 'with', owner: js.code, isConstant: true };
  js.code.write(subject, lowerExpression(js, node.get('object')), node);
  js.inScope(() => lowerStatement(js, node.get('body')), subject);
}
