import { ALL_KEYWORDS, CONSTRUCTOR, NONE, Op } from '../ir/ir.ts';
import type { LinkedFunction, Program } from './program.ts';

/** A parameter that a keyword argument fills. */
export interface KeywordLanding {
  parameter: number;
  /** The argument is a mapping, and this field of it is what is passed. */
  from?: number;
  /** The parameter gathers keywords, and holds the argument in this field. */
  under?: number;
}

export function keywordLandings(program: Program, callee: LinkedFunction, keyword: string): KeywordLanding[] {
  const { parameters, parameterNames = [], keywordGather = NONE } = callee;
  const gathered = keywordGather === NONE ? [] : [keywordGather];
  if (keyword === ALL_KEYWORDS) {
    const named = parameterNames.map((name, index) => ({
      parameter: parameters[index] as number,
      from: program.nameId(name),
    }));
    return [...named, ...gathered.map((parameter) => ({ parameter }))];
  }
  const parameter = parameters[parameterNames.indexOf(keyword)];
  if (parameter !== undefined) return [{ parameter }];
  return gathered.map((gather) => ({ parameter: gather, under: program.nameId(keyword) }));
}

/** The parameter at a position. Those after a list of the remaining arguments take only keywords. */
export function parameterAt(
  { parameters, parameterNames, gathers }: LinkedFunction,
  position: number,
): number | undefined {
  return parameterNames && gathers[0] && position >= gathers[0].from ? undefined : parameters[position];
}

/** The argument that a call gives for one of its callee's parameters, or NONE. */
export function argumentFor(program: Program, call: number, callee: LinkedFunction, position: number): number {
  const keywords = program.keywords(call);
  const count = program.operandCount(call) - 2 - keywords.length;
  const named = keywords.indexOf(callee.parameterNames?.[position] ?? '');
  if (named >= 0) return program.operand(call, 2 + count + named);
  return position >= 0 && position < count ? program.operand(call, 2 + position) : NONE;
}

/** Whether a call makes an instance, and doesn't just run a base's constructor on one. */
export function constructs(program: Program, call: number, callee: LinkedFunction | undefined): boolean {
  return program.op(call) === Op.New || (callee?.isClass === true && program.nameOf(call) !== CONSTRUCTOR);
}
