import type { LinkedFunction } from '../link/program.ts';
import type { Content, Listener } from './facts.ts';
import type { Solver } from './solver.ts';

/** Takes input into a function through the parameter, or the gathered list, that an argument goes to. */
export function enterArgument(
  solver: Solver,
  callee: LinkedFunction,
  index: number,
  content: Content,
  listener: Omit<Listener, 'cleared'>,
): void {
  const parameter = callee.parameters[index];
  if (parameter !== undefined) solver.enter(parameter, content, listener);
  for (const { from, value } of callee.gathers) {
    const path = index >= from ? content.path.under(solver.linked.program.nameId(String(index - from))) : undefined;
    if (path) solver.enter(value, { path, taint: content.taint }, listener);
  }
}
