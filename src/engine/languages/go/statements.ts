import type { Edges } from '../../ir/function-builder.ts';
import { ELEMENT, laterResult, NONE, Op } from '../../ir/ir.ts';
import type { Span } from '../../ir/module-builder.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerCondition, lowerExpression, lowerKey, unwrap } from './expressions.ts';
import { lowerReturn } from './functions.ts';
import type { Breakable, Lowering } from './lowering.ts';
import { HOLDER } from './names.ts';
import { annotate, isScalar, lowerTypeSpec, zeroOf } from './types.ts';

const itemsOf = (list: SyntaxNode | undefined) =>
  list?.type === 'expression_list' ? list.children : list ? [list] : [];

export function lowerStatements(go: Lowering, list: SyntaxNode | undefined): void {
  for (const statement of list?.children ?? []) lowerStatement(go, statement);
}

export function lowerStatement(go: Lowering, node: SyntaxNode | undefined, label?: string): void {
  const { code, frame } = go;
  switch (node?.type) {
    case undefined:
    case 'fallthrough_statement':
      break;
    case 'statement_list':
    case 'expression_statement':
      lowerStatements(go, node);
      break;
    case 'block':
      go.inScope(() => lowerStatements(go, node));
      break;
    case 'var_declaration':
    case 'const_declaration':
      lowerSpecs(go, node, (name, value) => go.declare(name, value));
      break;
    case 'type_declaration':
      for (const spec of node.children) go.declare(spec.get('name') ?? spec, lowerTypeSpec(go, spec).type);
      break;
    case 'short_var_declaration':
    case 'assignment_statement':
    case 'receive_statement':
      lowerAssignment(go, node);
      break;
    case 'inc_statement':
    case 'dec_statement':
      assign(go, node.children[0] ?? node, go.scalar(node), node);
      break;
    case 'send_statement':
      go.store(lowerExpression(go, node.get('channel')), ELEMENT, lowerExpression(go, node.get('value')), node);
      break;
    case 'go_statement':
    case 'defer_statement': {
      // Its arguments are read here. The code goes on whether or not the call returns.
      const onwards = code.fork();
      lowerStatements(go, node);
      code.enter([...onwards, ...code.leave()]);
      break;
    }
    case 'return_statement':
      lowerReturn(go, node);
      break;
    case 'if_statement':
      go.inScope(() => lowerIf(go, node));
      break;
    case 'for_statement':
      go.inScope(() => lowerFor(go, node, label));
      break;
    case 'expression_switch_statement':
    case 'type_switch_statement':
    case 'select_statement':
      go.inScope(() => lowerSwitch(go, node, label));
      break;
    case 'labeled_statement': {
      const name = go.text(node.get('label'));
      code.enter([...(frame.gotos.get(name) ?? []), ...code.leave()]);
      lowerStatement(go, node.children[1], name);
      break;
    }
    case 'goto_statement': {
      const name = go.text(node.children[0]);
      frame.gotos.set(name, [...(frame.gotos.get(name) ?? []), ...code.leave()]);
      break;
    }
    case 'break_statement':
    case 'continue_statement': {
      const [name, way] = [
        go.text(node.children[0]),
        node.type === 'break_statement' ? 'breaks' : 'continues',
      ] as const;
      const edges = code.leave();
      frame.breakables.findLast((each) => each[way] && (!name || each.label === name))?.[way]?.push(...edges);
      break;
    }
    default:
      lowerExpression(go, node);
  }
}

/** The values for so many targets, which one call, lookup or assertion may give by itself. */
function lowerValues(go: Lowering, nodes: SyntaxNode[], targets: SyntaxNode[]): number[] {
  const [only] = nodes.map(unwrap);
  if (!only || nodes.length > 1 || targets.length < 2)
    return nodes.map((node, index) => lowerExpression(go, node, go.text(targets[index])));
  if (only.type === 'index_expression') {
    const [table, key] = [lowerExpression(go, only.get('operand')), lowerKey(go, only.get('index'))];
    const isFound = typeof key === 'string' ? go.scalar(only) : go.code.operator('in', [key, table], only);
    return [go.loadKey(table, key, only), isFound];
  }
  const first = lowerExpression(go, only);
  const isCall = only.type === 'call_expression';
  return targets.map((target, index) => {
    if (index === 0) return first;
    return isCall ? go.load(first, laterResult(index), target) : go.scalar(target);
  });
}

/** Lowers `var` or `const`, in a function or in a package. */
export function lowerSpecs(go: Lowering, node: SyntaxNode, declare: (name: SyntaxNode, value: number) => void): void {
  for (const spec of node.find('var_spec_list')?.children ?? node.children) {
    const [names, type] = [spec.children.filter(({ field }) => field === 'name'), spec.get('type')];
    const values = lowerValues(go, itemsOf(spec.get('value')), names);
    names.forEach((name, index) => {
      const value = values[index];
      declare(name, value === undefined ? zeroOf(go, type, name) : annotate(go, value, type));
    });
  }
}

function assign(go: Lowering, written: SyntaxNode, value: number, span: Span): void {
  const target = unwrap(written);
  const variable = go.variable(target);
  const global =
    target.type === 'identifier' ? { specifier: go.ownPackage, member: go.text(target) } : go.qualified(target);
  if (variable) go.code.write(variable, value, span);
  else if (global?.member === '_') return;
  else if (global)
    go.store(go.import({ ...global, member: HOLDER + global.member }, target), global.member, value, span);
  else if (target.type === 'selector_expression')
    go.store(lowerExpression(go, target.children[0]), go.text(target.children[1]), value, span);
  else if (target.type === 'index_expression')
    go.store(lowerExpression(go, target.get('operand')), lowerKey(go, target.get('index')), value, span);
  else go.call(go.builtin('<fill>', target), [lowerExpression(go, target), value], span);
}

function bind(go: Lowering, statement: SyntaxNode, values: number[]): void {
  const isDeclaration = statement.type === 'short_var_declaration' || statement.find(':=');
  itemsOf(statement.get('left')).forEach((target, index) => {
    const value = values[index] ?? go.scalar(target);
    if (isDeclaration) go.declare(target, value, statement);
    else assign(go, target, value, statement);
  });
}

function lowerAssignment(go: Lowering, node: SyntaxNode): void {
  const targets = itemsOf(node.get('left'));
  const values = lowerValues(go, itemsOf(node.get('right')), targets);
  if (node.type !== 'assignment_statement' || node.find('=')) bind(go, node, values);
  else bind(go, node, node.find('+=') ? [go.concat([lowerExpression(go, targets[0]), ...values], node)] : []);
}

function lowerIf(go: Lowering, first: SyntaxNode): void {
  const { code } = go;
  const exits: Edges = [];
  let node: SyntaxNode | undefined = first;
  for (; node?.type === 'if_statement'; node = node.get('alternative')) {
    lowerStatement(go, node.get('initializer'));
    const [whenTrue, whenFalse] = lowerCondition(go, node.get('condition'));
    code.enter(whenTrue);
    lowerStatement(go, node.get('consequence'));
    exits.push(...code.leave());
    code.enter(whenFalse);
  }
  lowerStatement(go, node);
  code.enter([...exits, ...code.leave()]);
}

/** A lone variable is a map's key, a slice's index or a channel's message. */
function bindRange(go: Lowering, range: SyntaxNode, collection: number, body: SyntaxNode | undefined): void {
  const [first, second] = itemsOf(range.get('left'));
  if (!first) return;
  const key = go.code.emit(Op.Key, [collection], NONE, first);
  if (second) bind(go, range, [key, go.loadKey(collection, key, second)]);
  else if (go.text(body).includes(`[${go.text(first)}]`)) bind(go, range, [key]);
  else bind(go, range, [go.merge([key, go.load(collection, ELEMENT, first)], first)]);
}

function lowerFor(go: Lowering, node: SyntaxNode, label: string | undefined): void {
  const { code, frame } = go;
  const [range, clause, body] = [node.find('range_clause'), node.find('for_clause'), node.get('body')];
  const collection = range && lowerExpression(go, range.get('right'));
  lowerStatement(go, clause?.get('initializer'));

  const loop = { label, breaks: [] as Edges, continues: [] as Edges };
  const header = code.openLoop();
  if (range && collection !== undefined) {
    loop.breaks.push(...code.fork());
    bindRange(go, range, collection, body);
  } else {
    const [whenTrue, whenFalse] = lowerCondition(
      go,
      clause ? clause.get('condition') : node.children.find((part) => part !== body),
    );
    loop.breaks.push(...whenFalse);
    code.enter(whenTrue);
  }
  frame.breakables.push(loop);
  lowerStatement(go, body);
  frame.breakables.pop();
  code.enter([...loop.continues, ...code.leave()]);
  lowerStatement(go, clause?.get('update'));
  code.closeLoop(header, code.leave());
  code.enter(loop.breaks);
}

/** Gives the ways into a case, and goes on where it didn't match. */
function testCase(go: Lowering, clause: SyntaxNode, subject: number | undefined): Edges {
  const { code } = go;
  if (clause.type !== 'expression_case') return code.fork();
  const tests = itemsOf(clause.get('value')).map((value) => () => {
    if (subject === undefined) return lowerCondition(go, value);
    return code.branch(code.operator('equals', [subject, lowerExpression(go, value)], value), value);
  });
  const [matched, unmatched] = go.decide(false, tests);
  code.enter(unmatched);
  return matched;
}

function lowerSwitch(go: Lowering, node: SyntaxNode, label: string | undefined): void {
  const { code, frame } = go;
  lowerStatement(go, node.get('initializer'));
  const [written, alias] = [node.get('value'), node.get('alias')?.children[0]];
  const subject = written && lowerExpression(go, written);
  const clauses = node.children.filter(({ type }) => type.endsWith('_case'));
  const entrances = clauses.map((clause) =>
    clause.type === 'default_case' ? undefined : testCase(go, clause, subject),
  );
  const unmatched = code.leave();

  const breakable: Breakable = { label, breaks: entrances.includes(undefined) ? [] : [...unmatched] };
  frame.breakables.push(breakable);
  let fallen: Edges = [];
  clauses.forEach((clause, index) => {
    const body = clause.find('statement_list');
    code.enter([...(entrances[index] ?? unmatched), ...fallen]);
    go.inScope(() => {
      const type = clause.get('type');
      if (alias && subject !== undefined) {
        const isNumber = type && clause.children.every((part) => part.field !== 'type' || isScalar(go, part));
        go.declare(
          alias,
          isNumber ? go.scalar(alias) : annotate(go, code.emit(Op.Merge, [subject], NONE, alias), type),
        );
      }
      lowerStatement(go, clause.get('communication'));
      lowerStatement(go, body);
    });
    fallen = body?.children.at(-1)?.type === 'fallthrough_statement' ? code.leave() : [];
    breakable.breaks.push(...code.leave());
  });
  frame.breakables.pop();
  code.enter(breakable.breaks);
}
