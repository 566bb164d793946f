import { ALL_KEYWORDS, Op } from '../ir/ir.ts';
import { memo } from '../util.ts';
import type { LinkedFunction, Program } from './program.ts';
import type { Variables } from './variables.ts';

export interface Wrapper {
  /** The position of the wrapped function among the wrapper's parameters. */
  position: number;
  /** The function that it returns in its place. */
  closure: number;
}

/**
 * Finds functions like `wrap(f)`, whose result only hands its arguments on to `f`. Calling the result is then taken
 * as calling `f`. Otherwise input to one wrapped function would seem to reach all of them.
 */
export class Wrappers {
  private readonly wrappers = new Map<LinkedFunction, Wrapper | undefined>();
  private readonly forwardingCalls = new Set<number>();

  constructor(
    private readonly program: Program,
    private readonly variables: Variables,
  ) {}

  of(candidate: LinkedFunction): Wrapper | undefined {
    return candidate.parameters.length > 0 ? memo(this.wrappers, candidate, () => this.inspect(candidate)) : undefined;
  }

  isForwarding(call: number): boolean {
    return this.forwardingCalls.has(call);
  }

  private inspect(candidate: LinkedFunction): Wrapper | undefined {
    const { program } = this;
    for (const [position, parameter] of candidate.parameters.entries()) {
      for (const closure of program.users(parameter)) {
        if (program.op(closure) !== Op.Closure || !this.isReturned(closure)) continue;
        const inner = program.functionMadeBy(closure);
        const calls = this.callsOf(inner.inputs[program.operands(closure).indexOf(parameter)] as number);
        if (calls.length === 0 || !calls.every((call) => this.forwards(call, inner))) continue;
        for (const call of calls) this.forwardingCalls.add(call);
        return { position, closure };
      }
    }
    return undefined;
  }

  private isReturned(value: number): boolean {
    const { program } = this;
    const isReturn = (user: number) => program.op(user) === Op.Return;
    return program
      .users(value)
      .some((user) => isReturn(user) || (program.op(user) === Op.Phi && program.users(user).some(isReturn)));
  }

  /** The calls of a value, in its function and in those that capture it. */
  callsOf(value: number): number[] {
    const { program } = this;
    const calls: number[] = [];
    program.eachUse(value, (user, position) => {
      if (program.op(user) === Op.Call && position === 0) calls.push(user);
      if (program.op(user) === Op.Closure)
        calls.push(...this.callsOf(program.functionMadeBy(user).inputs[position] as number));
    });
    return calls;
  }

  private forwards(call: number, inner: LinkedFunction): boolean {
    const { program } = this;
    const is = (value: number, expected: number | undefined) =>
      value === expected ||
      (program.op(value) === Op.Input && this.variables.definitions(program.data(value))[0] === expected);
    const args = program.arguments(call);
    return (
      args.length > 0 &&
      args.every((argument, position) =>
        program.op(argument) === Op.Unpack
          ? is(program.operand(argument, 0), inner.gathers.find(({ from }) => from === position)?.value)
          : is(
              argument,
              program.keywordAt(call, position) === ALL_KEYWORDS ? inner.keywordGather : inner.parameters[position],
            ),
      )
    );
  }
}
