import type { Edges } from '../../ir/function-builder.ts';
import { ELEMENT, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { assign } from './assignments.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { lowerCondition } from './operators.ts';

/** What becomes of a value: it is used, dropped, or is its function's result. Each result is returned on its own line. */
export type Use = 'value' | 'dropped' | 'result';

const CLAUSES = new Set(['rescue', 'else', 'ensure']);
const BODIES = new Set([
  'program',
  'body_statement',
  'block_body',
  'then',
  'else',
  'do',
  'begin',
  'ensure',
  'ERROR',
  'parenthesized_statements',
  'interpolation',
  'begin_block',
  'end_block',
]);

function lowerSequence(rb: Lowering, statements: SyntaxNode[], use: Use): number {
  let value = rb.code.nothing();
  for (const statement of statements) {
    rb.frame.throws?.push([rb.code.fork(), rb.code.nothing()]);
    value = lowerStatement(rb, statement, statement === statements.at(-1) ? use : 'dropped');
  }
  return value;
}

export function lowerBody(rb: Lowering, node: SyntaxNode | undefined, use: Use = 'dropped'): number {
  return node ? lowerStatement(rb, node, use) : rb.code.nothing();
}

/** Undefined if the node doesn't steer the code. */
export function lowerControl(rb: Lowering, node: SyntaxNode, use: Use): number | undefined {
  const { code, frame } = rb;
  if (BODIES.has(node.type)) {
    const statements = node.children.filter(({ type }) => !CLAUSES.has(type));
    return statements.length < node.children.length
      ? lowerRescued(rb, node, statements, use)
      : lowerSequence(rb, statements, use);
  }
  switch (node.type) {
    case 'if':
    case 'elsif':
    case 'unless':
    case 'conditional':
    case 'if_modifier':
    case 'unless_modifier': {
      const ways = lowerCondition(rb, node.get('condition'));
      if (node.type.startsWith('unless')) ways.reverse();
      const bodies = [node.get('consequence') ?? node.get('body'), node.get('alternative')];
      return code.join(
        ways.map((edges, index) => rb.arm(edges, () => lowerBody(rb, bodies[index], use))),
        node,
      );
    }
    case 'case':
    case 'case_match':
      return lowerCase(rb, node, use);
    case 'rescue_modifier': {
      const failed = code.fork();
      const tried = rb.arm(code.leave(), () => lowerBody(rb, node.get('body'), use));
      return code.join([tried, rb.arm(failed, () => lowerBody(rb, node.get('handler'), use))], node);
    }
    case 'while':
    case 'until':
    case 'while_modifier':
    case 'until_modifier':
    case 'for':
      lowerLoop(rb, node);
      return code.nothing();
    case 'return':
    case 'break':
    case 'next': {
      const given = node.children[0];
      const value = lowerExpression(rb, given?.children.length === 1 ? given.children[0] : given);
      const loop = node.type === 'return' ? undefined : frame.loops.at(-1);
      if (loop) loop[node.type === 'break' ? 'breaks' : 'continues'].push(...code.leave());
      else rb.return(value, node);
      return code.nothing();
    }
    default:
      return undefined;
  }
}

function lowerStatement(rb: Lowering, node: SyntaxNode, use: Use): number {
  const steered = lowerControl(rb, node, use);
  if (steered !== undefined) return steered;
  const value = lowerExpression(rb, node, use === 'dropped');
  if (use === 'result') rb.return(value, node);
  return use === 'value' ? value : rb.code.nothing();
}

export function raise(rb: Lowering, raised: number, span: SyntaxNode): void {
  if (!rb.frame.throws) rb.code.emit(Op.Throw, [raised], NONE, span);
  const edges = rb.code.leave();
  rb.frame.throws?.push([edges, raised]);
}

function lowerRescued(rb: Lowering, node: SyntaxNode, statements: SyntaxNode[], wanted: Use): number {
  const { code, frame } = rb;
  const [otherwise, ensure] = [node.find('else'), node.find('ensure')];
  const handlers = node.children.filter(({ type }) => type === 'rescue');
  const use = ensure && wanted === 'result' ? 'value' : wanted;
  const [outer, start] = [frame.throws, code.size];
  const throws: [Edges, number][] = [[code.fork(), code.nothing()]];
  if (handlers.length > 0) frame.throws = throws;
  const tried = lowerSequence(rb, statements, otherwise ? 'dropped' : use);
  frame.throws = outer;
  const arms = [rb.arm(code.leave(), () => (otherwise ? lowerBody(rb, otherwise, use) : tried))];

  const raised = rb.merge([code.join(throws, node), code.caught(start, node)], node);
  for (const handler of handlers) {
    const unmatched = code.fork();
    const target = handler.get('variable')?.children[0];
    if (target) assign(rb, target, raised, target);
    arms.push(rb.arm(code.leave(), () => lowerBody(rb, handler.get('body'), use)));
    code.enter(unmatched);
  }
  // When nothing leaves normally, `ensure` still runs, and then the code ends.
  const uncaught = code.leave();
  const goesOn = arms.some(([edges]) => edges.length > 0);
  const value = code.join(goesOn ? arms : [[uncaught, code.nothing()]], node);
  lowerBody(rb, ensure);
  if (!goesOn) code.leave();
  else if (use !== wanted) rb.return(value, statements.at(-1) ?? node);
  return value;
}

function lowerLoop(rb: Lowering, node: SyntaxNode): void {
  const { code, frame } = rb;
  const loop = { breaks: [] as Edges, continues: [] as Edges };
  const target = node.get('pattern');
  const collection = lowerExpression(rb, node.get('value')?.children[0]);
  const header = code.openLoop();
  const ways = target ? [code.fork(), code.leave()] : lowerCondition(rb, node.get('condition'));
  const [again = [], finished = []] = node.type.startsWith('until') ? ways.reverse() : ways;
  code.enter(again);
  if (target) assign(rb, target, rb.load(collection, ELEMENT, target), target);
  frame.loops.push(loop);
  lowerBody(rb, node.get('body'));
  frame.loops.pop();
  code.enter([...loop.continues, ...code.leave()]);
  code.closeLoop(header, code.leave());
  code.enter([...finished, ...loop.breaks]);
}

/** Binds a pattern's variables, and gives the test that it makes. */
function matchPattern(rb: Lowering, pattern: SyntaxNode, subject: number): number {
  const { code } = rb;
  const [key, inner] = [pattern.get('key'), pattern.get('value')];
  if (pattern.type === 'identifier') rb.write(rb.text(pattern), subject, pattern);
  else if (key) {
    const part = rb.load(subject, rb.text(key), key);
    if (inner) matchPattern(rb, inner, part);
    else rb.write(rb.text(key), part, key);
  } else if (/^(array|find)_pattern$/.test(pattern.type))
    for (const part of pattern.children) matchPattern(rb, part, rb.load(subject, ELEMENT, part));
  else if (/_pattern$|_parameter$/.test(pattern.type))
    for (const part of pattern.children) matchPattern(rb, part, subject);
  else return testCase(rb, pattern, subject);
  return code.operator('other', [subject], pattern);
}

export function lowerPatternTest(rb: Lowering, node: SyntaxNode): number {
  return matchPattern(rb, node.get('pattern') ?? node, lowerExpression(rb, node.get('value')));
}

/** What `pattern === subject` comes to. */
export function testCase(rb: Lowering, pattern: SyntaxNode, subject: number): number {
  const isList = pattern.type === 'splat_argument';
  const value = lowerExpression(rb, isList ? pattern.children[0] : pattern);
  const text = rb.text(pattern);
  if (isList) return rb.callMethod(value, 'include?', [subject], pattern);
  if (/^(Integer|Numeric|Float)$/.test(text)) return rb.code.operator('isScalar', [subject], pattern);
  if (rb.code.isConstant(value)) return rb.code.operator('equals', [subject, value], pattern);
  return rb.callMethod(value, 'match?', [subject], pattern);
}

function lowerCase(rb: Lowering, node: SyntaxNode, use: Use): number {
  const { code } = rb;
  const written = node.get('value');
  const subject = written && lowerExpression(rb, written);
  const arms: [Edges, number][] = [];
  for (const clause of node.children.filter(({ type }) => type === 'when' || type === 'in_clause')) {
    const tests = clause.children
      .filter(({ field }) => field === 'pattern')
      .map((pattern) => (): [Edges, Edges] => {
        if (subject === undefined) return lowerCondition(rb, pattern.children[0]);
        if (clause.type === 'when') return code.branch(testCase(rb, pattern.children[0] ?? pattern, subject), pattern);
        return code.branch(matchPattern(rb, pattern, subject), pattern);
      });
    const [matched, unmatched] = rb.decide(false, tests);
    arms.push(rb.arm(matched, () => lowerBody(rb, clause.get('body'), use)));
    code.enter(unmatched);
  }
  return code.join([...arms, rb.arm(code.leave(), () => lowerBody(rb, node.find('else'), use))], node);
}
