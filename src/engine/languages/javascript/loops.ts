import type { Edges } from '../../ir/function-builder.ts';
import { ELEMENT, NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { boundNames, hoist } from './declarations.ts';
import { lowerExpression } from './expressions.ts';
import type { JumpTarget, Lowering } from './lowering.ts';
import { lowerCondition } from './operators.ts';
import { assign } from './patterns.ts';
import { lowerStatement } from './statements.ts';

const LOOPS = new Set(['for_statement', 'for_in_statement', 'while_statement', 'do_statement']);

/** Lowers code that `break` may leave, and goes on after it. */
function breakable(js: Lowering, target: JumpTarget, lower: () => void): void {
  js.frame.jumpTargets.push(target);
  js.inScope(lower);
  js.frame.jumpTargets.pop();
  js.code.enter([...target.breaks, ...js.code.leave()]);
}

export function lowerJump(js: Lowering, node: SyntaxNode): void {
  const label = node.get('label');
  const isBreak = node.type === 'break_statement';
  const target = js.frame.jumpTargets.findLast(({ labels, takesBreak, continues }) =>
    label ? labels.includes(js.text(label)) : isBreak ? takesBreak : continues,
  );
  const edges = js.code.leave();
  (isBreak ? target?.breaks : target?.continues)?.push(...edges);
}

export function lowerLabelled(js: Lowering, node: SyntaxNode, outerLabels: string[]): void {
  const labels = [...outerLabels, js.text(node.get('label') ?? node)];
  const body = node.get('body');
  if (body?.type === 'labeled_statement') lowerLabelled(js, body, labels);
  else if (body && LOOPS.has(body.type)) lowerLoop(js, body, labels);
  else breakable(js, { labels, takesBreak: false, breaks: [] }, () => lowerStatement(js, body));
}

/** Starts one round of `for…in` or `for…of`, and gives the way out. */
function nextItem(js: Lowering, node: SyntaxNode, collection: number): Edges {
  const exit = js.code.fork();
  const target = node.get('left') ?? node;
  const kind = node.get('kind')?.type;
  if (kind && kind !== 'var') for (const name of boundNames(js, target)) js.declare(name, kind === 'const');
  const item = node.find('in')
    ? js.code.emit(Op.Key, [collection], NONE, target)
    : js.load(collection, ELEMENT, target);
  assign(js, target, item);
  return exit;
}

export function lowerLoop(js: Lowering, node: SyntaxNode, labels: string[]): void {
  const { code } = js;
  const [breaks, continues]: [Edges, Edges] = [[], []];
  const test = () => {
    const condition = node.get('condition');
    const inner = condition?.type === 'expression_statement' ? condition.children[0] : condition;
    const [whenTrue, whenFalse] = lowerCondition(js, inner);
    breaks.push(...whenFalse);
    code.enter(whenTrue);
  };

  breakable(js, { labels, takesBreak: true, breaks, continues }, () => {
    const initializer = node.get('initializer');
    if (initializer) hoist(js, [initializer]);
    lowerStatement(js, initializer);
    const collection = node.type === 'for_in_statement' ? lowerExpression(js, node.get('right')) : undefined;

    const header = code.openLoop();
    if (collection !== undefined) breaks.push(...nextItem(js, node, collection));
    else if (node.type !== 'do_statement') test();
    lowerStatement(js, node.get('body'));
    code.enter([...continues, ...code.leave()]);
    if (node.type === 'do_statement') test();
    lowerStatement(js, node.get('increment'));
    code.closeLoop(header, code.leave());
  });
}

export function lowerSwitch(js: Lowering, node: SyntaxNode): void {
  const { code } = js;
  const subject = lowerExpression(js, node.get('value'));
  const cases = node.get('body')?.children ?? [];
  const statementsOf = (clause: SyntaxNode) => clause.children.filter(({ field }) => field !== 'value');
  const breaks: Edges = [];

  breakable(js, { labels: [], takesBreak: true, breaks }, () => {
    hoist(js, cases.flatMap(statementsOf));
    const matches = cases.map((clause) => {
      const value = clause.get('value');
      if (!value) return undefined;
      const [whenTrue, whenFalse] = code.branch(
        code.operator('equals', [subject, lowerExpression(js, value)], value),
        value,
      );
      code.enter(whenFalse);
      return whenTrue;
    });
    let unmatched = code.leave();
    cases.forEach((clause, index) => {
      code.enter([...(matches[index] ?? unmatched), ...code.leave()]);
      if (!matches[index]) unmatched = [];
      for (const statement of statementsOf(clause)) lowerStatement(js, statement);
    });
    breaks.push(...unmatched);
  });
}
