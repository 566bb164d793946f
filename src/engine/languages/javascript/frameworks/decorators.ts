import { NONE, Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';

export interface Decorator {
  value: number;
  name: string | undefined;
  args: number[];
}

const NEST = '@nestjs/';

/** The name under which a family of packages exports a value, or the function that it is the result of. */
export function exportName({ program }: Linked, value: number, family = NEST): string | undefined {
  const callee = program.isCall(value) ? program.operand(value, 0) : value;
  const isMember = program.op(callee) === Op.Load;
  const imported = isMember ? program.operand(callee, 0) : callee;
  const request = program.op(imported) === Op.Import ? program.imports[program.data(imported)]?.request : undefined;
  if (!request?.specifier.startsWith(family)) return undefined;
  return isMember ? program.nameOf(callee) : request.member;
}

/** The decorators of a class, a method or a field, or of one of a method's parameters. */
export function decoratorsOf(linked: Linked, target: number, parameter = NONE, family = NEST): Decorator[] {
  const { program } = linked;
  return program
    .users(target)
    .filter((user) => program.op(user) === Op.Decorate && program.data(user) === parameter)
    .map((user) => program.operand(user, 0))
    .map((value) => ({
      value,
      name: exportName(linked, value, family),
      args: program.isCall(value) ? program.arguments(value) : [],
    }));
}
