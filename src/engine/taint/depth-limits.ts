import { NONE } from '../ir/ir.ts';
import type { Linked } from '../link/link.ts';
import type { LinkedFunction } from '../link/program.ts';
import { MAX_DEPTH } from './paths.ts';

/** A function with at least so many callers is followed only so many fields deep. */
const BY_CALLERS = [
  { callers: 40, depth: 2 },
  { callers: 12, depth: 3 },
];
const RECURSIVE_DEPTH = 2;

/**
 * How deep into its values input is followed in each function. Shared helpers and recursion meet every shape of
 * data in a program, so they get less. The limits depend on the code alone, and not on the order of the work.
 */
export class DepthLimits {
  private readonly limits: Uint8Array;

  constructor(private readonly linked: Linked) {
    this.limits = new Uint8Array(linked.program.functions.length);
  }

  of(holder: LinkedFunction): number {
    this.limits[holder.index] ||= this.find(holder);
    return this.limits[holder.index] as number;
  }

  private find(holder: LinkedFunction): number {
    const { program, calls } = this.linked;
    if (holder.parent === NONE) return MAX_DEPTH;
    const callers = calls.callersOf(holder);
    const isInside = (call: number) => {
      const { file, start, end } = program.functionOf(call);
      return file === holder.file && start >= holder.start && end <= holder.end;
    };
    const own = callers.some(isInside)
      ? RECURSIVE_DEPTH
      : BY_CALLERS.find((limit) => callers.length >= limit.callers)?.depth;
    return Math.min(own ?? MAX_DEPTH, this.of(program.function(holder.parent)));
  }
}
