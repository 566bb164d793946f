import { keywordLandings, parameterAt } from '../link/arguments.ts';
import type { LinkedFunction } from '../link/program.ts';
import type { Caller, Content } from './facts.ts';
import { readField } from './fields.ts';
import type { Solver } from './solver.ts';

/** Takes input into a function through the parameter, or the gathered list, that an argument goes to. */
export function enterArgument(
  solver: Solver,
  callee: LinkedFunction,
  index: number,
  content: Content,
  listener: Caller,
): void {
  const parameter = parameterAt(callee, index);
  if (parameter !== undefined) solver.enter(parameter, content, listener);
  for (const { from, value } of callee.gathers) {
    const path = index >= from ? content.path.under(solver.linked.program.nameId(String(index - from))) : undefined;
    if (path) solver.enter(value, { path, taint: content.taint }, listener);
  }
}

export function enterKeyword(
  solver: Solver,
  callee: LinkedFunction,
  keyword: string,
  content: Content,
  listener: Caller,
): void {
  const { program } = solver.linked;
  for (const { parameter, from, under } of keywordLandings(program, callee, keyword)) {
    const passed = from === undefined ? content : readField(program, content, from);
    const path = under === undefined ? passed?.path : passed?.path.under(under);
    if (passed && path) solver.enter(parameter, { path, taint: passed.taint }, listener);
  }
}
