import type { Edges } from '../../ir/function-builder.ts';
import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { lowerCase, lowerCondition } from './operators.ts';
import { lowerStatement } from './statements.ts';
import { assign } from './targets.ts';

/** Goes on where a condition holds, and gives the ways on where it doesn't. */
function enterIf(php: Lowering, condition: SyntaxNode | undefined): Edges {
  const [holds, fails] = lowerCondition(php, condition);
  php.code.enter(holds);
  return fails;
}

function enterRound(php: Lowering, array: number, target: SyntaxNode | undefined): Edges {
  const finished = php.code.fork();
  if (!target) return finished;
  const [key, value] = target.type === 'pair' ? target.children : [undefined, target];
  if (key) assign(php, key, php.code.emit(Op.Key, [array], NONE, key));
  assign(php, value, php.anyEntry(array, target));
  return finished;
}

export function lowerLoop(php: Lowering, node: SyntaxNode): void {
  const { code, frame } = php;
  const [isEach, isDo] = [node.type === 'foreach_statement', node.type === 'do_statement'];
  const first = lowerExpression(php, isEach ? node.children[0] : node.get('initialize'));
  const loop = { breaks: [] as Edges, continues: [] as Edges };

  const header = code.openLoop();
  if (!isDo)
    loop.breaks.push(...(isEach ? enterRound(php, first, node.children[1]) : enterIf(php, node.get('condition'))));
  frame.loops.push(loop);
  for (const child of node.children) if (child.field === 'body') lowerStatement(php, child);
  frame.loops.pop();
  code.enter([...loop.continues, ...code.leave()]);
  lowerExpression(php, node.get('update'));
  if (isDo) loop.breaks.push(...enterIf(php, node.get('condition')));
  code.closeLoop(header, code.leave());
  code.enter(loop.breaks);
}

export function lowerSwitch(php: Lowering, node: SyntaxNode): void {
  const { code, frame } = php;
  const subject = node.get('condition');
  const value = lowerExpression(php, subject);
  const clauses = node.get('body')?.children ?? [];
  const matches = clauses.map((clause) => {
    const choice = clause.get('value');
    if (!choice) return undefined;
    const [equal, other] = lowerCase(php, subject, value, choice);
    code.enter(other);
    return equal;
  });
  const unmatched = code.leave();

  // `continue` leaves a switch, as `break` does.
  const breaks: Edges = matches.includes(undefined) ? [] : [...unmatched];
  frame.loops.push({ breaks, continues: breaks });
  clauses.forEach((clause, index) => {
    code.enter([...(matches[index] ?? unmatched), ...code.leave()]);
    for (const child of clause.children) if (child.field !== 'value') lowerStatement(php, child);
  });
  frame.loops.pop();
  code.enter([...breaks, ...code.leave()]);
}
