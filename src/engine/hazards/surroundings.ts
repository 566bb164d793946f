import { NONE, Op } from '../ir/ir.ts';
import { argumentFor } from '../link/arguments.ts';
import type { Linked } from '../link/link.ts';
import { wordsOf } from '../secrets/values.ts';

const MAX_VALUES = 120;
const MAX_CALLERS = 4;
const LONGEST_NAME = 60;

/** The names around a value: of what it is made from, and of where it goes. They are all that shows what it is for. */
export class Surroundings {
  /** Each is a name's words, with spaces between. */
  readonly before: string[] = [];
  readonly after: string[] = [];
  private readonly seen = { before: new Set<number>(), after: new Set<number>() };

  constructor(private readonly linked: Linked) {}

  private note(side: 'before' | 'after', name: unknown): void {
    if (typeof name === 'string' && name.length <= LONGEST_NAME) this[side].push(wordsOf(name).join(' '));
  }

  private isNew(side: 'before' | 'after', value: number): boolean {
    const seen = this.seen[side];
    return value !== NONE && !seen.has(value) && seen.add(value).size <= MAX_VALUES;
  }

  /** Notes what a value is made from. */
  back(value: number, side: 'before' | 'after' = 'before', mayLeave = true): this {
    const { program, calls } = this.linked;
    if (!this.isNew('before', value)) return this;
    const op = program.op(value);
    this.note(side, program.label(value));
    if (op === Op.Constant) this.note(side, program.constant(value));
    else if (op === Op.Load) this.note(side, program.nameOf(value));
    else if (op === Op.Parameter && mayLeave && program.data(value) >= 0) {
      const callee = program.functionOf(value);
      for (const call of calls.callersOf(callee).slice(0, MAX_CALLERS))
        this.back(argumentFor(program, call, callee, program.data(value)), side, false);
    } else if (op !== Op.Closure) {
      if (op === Op.Call && program.data(value) !== NONE) this.note(side, program.nameOf(value));
      for (const operand of program.operands(value).slice(program.isCall(value) ? 1 : 0))
        this.back(operand, side, mayLeave);
    }
    return this;
  }

  /** Notes where a value goes. What its own methods are given, as a hash's `update` is, counts as going into it. */
  forward(value: number, returns = 2, isOwn = true): this {
    const { program } = this.linked;
    if (!this.isNew('after', value)) return this;
    this.note('after', program.label(value));
    program.eachUse(value, (user, position) => {
      if (program.isCall(user)) this.intoCall(user, position, returns, isOwn);
      else this.into(user, position, returns, isOwn);
    });
    return this;
  }

  private into(user: number, position: number, returns: number, isOwn: boolean): void {
    const { program, calls } = this.linked;
    switch (program.op(user)) {
      case Op.Store:
      case Op.Define:
      case Op.StoreKey:
        if (position !== 1) break;
        if (program.op(user) === Op.StoreKey) this.back(program.operand(user, 2), 'after', false);
        else this.note('after', program.nameOf(user));
        if (program.op(user) === Op.StoreKey || program.isElement(program.data(user)))
          this.forward(program.operand(user, 0), returns, false);
        break;
      case Op.Return: {
        const holder = program.functionOf(user);
        this.note('after', holder.name.slice(holder.name.lastIndexOf('.') + 1));
        if (returns === 0) break;
        for (const call of calls.callersOf(holder).slice(0, MAX_CALLERS)) this.forward(call, returns - 1, false);
        if (!holder.name) this.forward(holder.closure, returns - 1, false);
        break;
      }
      case Op.Operator:
        if (program.nameOf(user) === 'equals') this.back(program.operand(user, 1 - position), 'after', false);
        else if (!/^[<>]|^not$/.test(program.nameOf(user))) this.forward(user, returns, false);
        break;
      case Op.Load:
        if (!program.isCallee(user)) this.forward(user, returns, false);
        break;
      case Op.Concat:
        this.note('after', position > 0 && program.constant(program.operand(user, position - 1)));
        this.forward(user, returns, false);
        break;
      case Op.Phi:
      case Op.Merge:
      case Op.LoadKey:
        this.forward(user, returns, isOwn && program.op(user) !== Op.LoadKey);
        break;
    }
  }

  private intoCall(call: number, position: number, returns: number, isOwn: boolean): void {
    const { program, calls } = this.linked;
    if (position === 0) return;
    if (position === 1) {
      for (const argument of isOwn ? program.arguments(call) : []) this.back(argument);
      this.forward(call, returns, isOwn);
      return;
    }
    this.note('after', program.keywordAt(call, position - 2));
    this.note('after', program.data(call) === NONE ? program.label(program.operand(call, 0)) : program.nameOf(call));
    this.note('after', position > 2 && program.constant(program.operand(call, 2)));
    for (const { parameters } of calls.of(call).functions) {
      const parameter = parameters[position - 2];
      this.note('after', parameter !== undefined && program.label(parameter));
    }
    // A value that is added to a list or a buffer goes wherever that does.
    if (/^(append|push|add|write)/i.test(program.nameOf(call))) this.forward(program.operand(call, 1), returns, false);
    this.forward(call, returns, false);
  }
}
