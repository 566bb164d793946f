import { Op } from '../ir/ir.ts';
import { UNKNOWN_TEXT } from '../link/constants.ts';
import { operandRoots } from '../link/library-linker.ts';
import type { Linked } from '../link/link.ts';
import { Field } from '../link/program.ts';
import type { Operand } from '../modelling/operand.ts';

const MAX_DEPTH = 5;

/** What a value stands for in one run of a call. */
type Substitute = (value: number) => number;

/** A call that adds a route or mounts a router, as it runs for one route. */
export class RouteCall {
  constructor(
    private readonly linked: Linked,
    readonly call: number,
    readonly substitute: Substitute = (value) => value,
    /** Where the app asks for the route. */
    readonly site = call,
  ) {}

  values(operand: Operand | undefined): number[] {
    const { program, constants } = this.linked;
    if (!operand) return [];
    const step = (values: number[], name: string) => values.flatMap((value) => constants.field(value, name));
    return operand.steps
      .reduce(step, operandRoots(program, this.call, operand).map(this.substitute))
      .filter((node) => node < program.size)
      .map(this.substitute);
  }

  /** What a list holds, with the lists in it opened. Anything else is its own one item. */
  items(written: number, depth = 0): number[] {
    const { program, constants } = this.linked;
    const value = this.substitute(written);
    const op = program.op(value);
    if (op === Op.Constant || depth > MAX_DEPTH) return [];
    const isSpread = op === Op.Load && program.data(value) === Field.element;
    const isChoice = op === Op.Phi || op === Op.Merge;
    const inner = isSpread || isChoice ? program.operands(value) : constants.field(value, program.name(Field.element));
    if (inner.length === 0) return op === Op.Object ? [] : [value];
    return [...new Set(inner.filter((item) => item < program.size).flatMap((item) => this.items(item, depth + 1)))];
  }

  /** A value as text, with `*` for each part that is unknown. */
  text(value: number): string {
    const { program, constants } = this.linked;
    const parts = program.op(value) === Op.Concat ? program.operands(value) : [value];
    return parts.map((part) => constants.text(this.substitute(part)).replaceAll(UNKNOWN_TEXT, '*')).join('');
  }
}

/** The position of the argument that a value is: a parameter, `rest[1]` or `rest[rest.length - 1]`. */
function argumentPosition({ program, constants }: Linked, value: number): number | undefined {
  const { parameters, gathers } = program.functionOf(value);
  const op = program.op(value);
  if (op === Op.Parameter) return parameters.includes(value) ? parameters.indexOf(value) : undefined;
  const rest = op === Op.Load || op === Op.LoadKey ? program.operand(value, 0) : undefined;
  const first = gathers.find((gather) => gather.value === rest)?.from;
  if (first === undefined) return undefined;
  if (op === Op.Load) return /^\d+$/.test(program.nameOf(value)) ? first + Number(program.nameOf(value)) : undefined;
  const key = program.operand(value, 1);
  const isFromEnd = program.op(key) === Op.Operator && program.nameOf(key) === '-';
  const distance = isFromEnd ? constants.certain(program.operand(key, 1)) : undefined;
  return typeof distance === 'number' ? -distance : undefined;
}

/** One call adds many routes if it takes a list of them, or is in a helper that is given the path. */
export function routeCalls(linked: Linked, call: number, path: Operand | undefined): RouteCall[] {
  const { program, constants, calls } = linked;
  const [root] = path ? operandRoots(program, call, path) : [];
  if (root === undefined) return [new RouteCall(linked, call)];

  const listed = path?.steps.length ? constants.field(root, program.name(Field.element)) : [];
  if (listed.length > 0)
    return listed.map((item) => new RouteCall(linked, call, (value) => (value === root ? item : value)));

  const helper = program.functionOf(call);
  const parts = program.op(root) === Op.Concat ? program.operands(root) : [root];
  const sites = parts.some((part) => argumentPosition(linked, part) !== undefined) ? calls.callersOf(helper) : [];
  if (sites.length === 0) return [new RouteCall(linked, call)];
  return sites.map((site) => {
    const substitute: Substitute = (value) => {
      const position = program.functionOf(value) === helper ? argumentPosition(linked, value) : undefined;
      return (position === undefined ? undefined : program.arguments(site).at(position)) ?? value;
    };
    return new RouteCall(linked, call, substitute, site);
  });
}
