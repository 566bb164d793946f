import { NONE, Op, RECEIVER } from '../ir/ir.ts';
import { argumentFor, constructs } from '../link/arguments.ts';
import { Field, type LinkedFunction, MAX_POSITIONS, type Program } from '../link/program.ts';
import { mapDefined } from '../util.ts';
import type { Cause, Content, Context, Listener, Output } from './facts.ts';
import type { Solver } from './solver.ts';
import { asStored, changed, learn, Mark } from './taint.ts';

/** Where an output lands in a caller: on a value that is made with it, or on one that it changes. */
type Land = (value: number, content: Content, changedAt?: number) => void;

/** State that is read through a function with more callers than this, as a cache is, says nothing of any of them. */
export const MAX_READERS = 8;

const stored = (output: Output): Output => ({ ...output, taint: asStored(output.taint) });

/** Carries the input that a function hands back into its callers. */
export class Outputs {
  private readonly program: Program;

  constructor(private readonly solver: Solver) {
    this.program = solver.linked.program;
  }

  send(context: Context, output: Output): void {
    if (context.isOpen) {
      this.broadcast(context, output);
      return;
    }
    context.outputs.push(output);
    for (const listener of [...context.listeners]) this.deliver(listener, output);
  }

  /** Applies one output of a summary at the place that asked for it. */
  deliver({ fact, site, isCall, cleared, marks }: Listener, summarised: Output): void {
    const { solver } = this;
    const own = marks ? changed(summarised.taint, { marks: summarised.taint.marks | marks }) : summarised.taint;
    const taint = learn(own, summarised.taint.marks & Mark.restored ? 0 : cleared);
    if (!taint) return;
    const output = taint === summarised.taint ? summarised : { ...summarised, taint };
    const { context } = fact;
    const cause = { from: fact, site, via: output };
    const land = this.landIn(context, cause);
    if (output.kind === 'assigned' || output.kind === 'changed')
      this.ontoVariable(context, output, cause, isCall ? site : NONE);
    else if (output.kind === 'throw') {
      const handler = isCall ? this.handlerOf(site) : undefined;
      if (handler !== undefined) land(handler, output);
      else if (isCall) solver.output(context, { ...output, cause });
    } else if (!isCall) this.ontoFunctionValue(site, output, land);
    else if (output.kind === 'return' || this.program.isCall(site)) this.ontoCall(site, output, land);
  }

  /** Applies one output of an open context wherever its function may have been run from. */
  private broadcast(context: Context, output: Output): void {
    const { solver, program } = this;
    const land: Land = (value, content, changedAt) => solver.jump(value, content, output.cause, context, changedAt);
    const callee = context.function;
    if (output.kind === 'assigned' || output.kind === 'changed') {
      const holder = program.function(callee.parent);
      this.ontoHolder(holder, holder.parent === NONE ? stored(output) : output, land, NONE);
      return;
    }
    const callers = solver.linked.calls.callersOf(callee);
    if (output.taint.marks & Mark.stored && callers.length > MAX_READERS) return;
    if (output.kind === 'throw') {
      for (const handler of mapDefined(callers, (call) => this.handlerOf(call))) land(handler, output);
      return;
    }
    for (const call of callers) this.ontoCall(call, output, land);
    const isOwn = output.kind === 'return' && !(output.taint.marks & Mark.stored);
    for (const load of isOwn ? solver.linked.calls.readsOf(callee) : []) land(load, output);
    if (callee.closure !== NONE) this.ontoFunctionValue(callee.closure, output, land);
    const isCalledFromOutside = callers.length === 0 || output.taint.origin === 'library';
    if (output.kind === 'parameter' && output.slot === callee.receiver && isCalledFromOutside) {
      for (const method of this.methodsBeside(callee)) land(method.receiver, stored(output));
    }
  }

  private landIn(context: Context, cause: Cause): Land {
    const { solver } = this;
    return (value, content, changedAt) => {
      if (changedAt === undefined) solver.add(context, value, content, NONE, cause);
      else solver.changes.change(context, value, content, changedAt, cause);
    };
  }

  private handlerOf(call: number): number | undefined {
    return this.program.users(call).find((user) => this.program.op(user) === Op.Caught);
  }

  private ontoCall(call: number, output: Output, land: Land): void {
    const { program } = this;
    const position = program.data(output.slot);
    const args = program.arguments(call);
    const callee = output.kind === 'return' ? undefined : program.functionOf(output.slot);
    if (!callee || (position === RECEIVER && constructs(program, call, callee))) land(call, output);
    else if (position === RECEIVER) land(program.operand(call, 1), output, call);
    else if (callee.parameters[position] === output.slot) {
      const argument = argumentFor(program, call, callee, position);
      if (argument !== NONE) land(argument, output, call);
    } else if (output.path.rest?.depth && program.isElement(output.path.field)) {
      const only = output.path.field === Field.element ? undefined : Number(program.name(output.path.field));
      for (const [index, argument] of args.slice(position).entries()) {
        if (only === undefined || only === index) land(argument, { path: output.path.rest, taint: output.taint }, call);
      }
    }
  }

  private ontoFunctionValue(value: number, { kind, slot, path, taint }: Output, land: Land): void {
    const position = kind === 'return' ? 0 : this.program.data(slot);
    if (position === RECEIVER || position >= MAX_POSITIONS) return;
    const outer = path.under(kind === 'return' ? Field.return : Field.firstParameter + position);
    if (outer) land(value, { path: outer, taint });
  }

  private ontoVariable(context: Context, output: Output, cause: Cause, since: number): void {
    const { solver } = this;
    const { variables } = solver.linked;
    const owner = variables.owner(output.slot);
    if (!variables.in(context.function, output.slot)) {
      this.ontoHolder(
        owner,
        stored(output),
        (value, content, changedAt) => solver.jump(value, content, cause, context, changedAt),
        NONE,
      );
      return;
    }
    const land = this.landIn(context, cause);
    this.ontoHolder(context.function, output, land, since);
    if (output.kind === 'assigned' && owner !== context.function) solver.output(context, { ...output, cause });
  }

  private ontoHolder(holder: LinkedFunction, output: Output, land: Land, since: number): void {
    const shared = this.solver.linked.variables.in(holder, output.slot);
    if (!shared) return;
    if (output.kind === 'changed') {
      for (const value of new Set([...shared.values, shared.input ?? NONE]))
        if (value !== NONE) land(value, output, since);
    } else if (shared.input !== undefined) land(shared.input, output);
  }

  /** The other methods of the objects that a method is called on. */
  private methodsBeside(method: LinkedFunction): Set<LinkedFunction> {
    const { pointsTo, calls } = this.solver.linked;
    const nodes = pointsTo.graph.at(method.receiver).flatMap((token) => [...pointsTo.heap.fields(token).values()]);
    return new Set(
      nodes.flatMap((node) => calls.functionsAt(node)).filter((other) => other !== method && other.receiver !== NONE),
    );
  }
}
