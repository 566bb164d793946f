import { NONE, Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import type { LinkedFunction, Program } from '../../../link/program.ts';

// Classes, methods and their annotations, read back from the IR.

export interface Annotation {
  name: string;
  call: number;
}

/** The annotations on a class's instance or on a method, or on the method's parameter at a position. */
export function annotationsOn(program: Program, target: number, position = NONE): Annotation[] {
  return program
    .users(target)
    .filter((user) => program.op(user) === Op.Decorate && program.data(user) === position)
    .map((user) => program.operand(user, 0))
    .filter((call) => program.isCall(call))
    .map((call) => ({ call, name: className(program, program.operand(call, 0)) }));
}

function className(program: Program, value: number): string {
  return (program.op(value) === Op.Import && program.imports[program.data(value)]?.request.member) || '';
}

/** The names of the classes that an instance's class extends or implements. */
export function baseNames(program: Program, instance: number): string[] {
  return program
    .users(instance)
    .filter((user) => program.op(user) === Op.Inherit && program.operand(user, 0) === instance)
    .map((user) => className(program, program.operand(program.operand(user, 1), 0)));
}

/** A value, or those in the array that it is. */
export function itemsOf({ program }: Linked, value: number): number[] {
  if (program.op(value) !== Op.Object) return [value];
  const definitions = program.users(value).filter((user) => program.op(user) === Op.Define);
  return definitions.map((definition) => program.operand(definition, 1));
}

/** The values of an annotation's elements with these names. */
export function elementValues(linked: Linked, annotation: Annotation | undefined, ...names: string[]): number[] {
  const { program } = linked;
  if (!annotation) return [];
  return program
    .arguments(annotation.call)
    .filter((_, index) => names.includes(program.keywordAt(annotation.call, index) ?? 'value'))
    .flatMap((value) => itemsOf(linked, value));
}

/** The name of a library's constant, such as `GET` for `RequestMethod.GET`. */
export const constantName = (program: Program, value: number) =>
  program.op(value) === Op.Load ? program.nameOf(value) : undefined;

/** A method as its class holds it. */
export interface Member {
  method: LinkedFunction;
  instance: number;
  field: number;
}

export function membersOf(program: Program): Member[] {
  return program.functions.flatMap((method) => {
    const users = method.closure === NONE || method.isClass ? [] : program.users(method.closure);
    const definition = users.find((user) => program.op(user) === Op.Define);
    if (definition === undefined) return [];
    return [{ method, instance: program.operand(definition, 0), field: program.data(definition) }];
  });
}
