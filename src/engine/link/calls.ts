import { GETTER, NONE, Op } from '../ir/ir.ts';
import type { Api, Behaviour } from '../modelling/api.ts';
import { literalEdge } from '../modelling/api.ts';
import { append, mapDefined, memo } from '../util.ts';
import type { PointsTo } from './points-to.ts';
import type { LinkedFunction, Program } from './program.ts';
import type { Variables } from './variables.ts';

/** What a call may run. With neither part, the call is unknown. */
export interface Callees {
  functions: LinkedFunction[];
  behaviours: Behaviour[];
  /** A model knows the callee, so it does only what the model says. */
  isModelled: boolean;
}

const NO_BEHAVIOURS: Behaviour[] = [];
const MAX_ALIAS_DEPTH = 8;
const FEW_TARGETS = 4;
const MAX_OVERRIDES = 16;

/** The call graph, and what models say of each call, read and write. */
export class Calls {
  private readonly program: Program;
  private readonly callees = new Map<number, Callees>();
  private readonly accesses = new Map<number, Behaviour[]>();
  private readonly gettersByLoad = new Map<number, LinkedFunction | undefined>();
  /** By the call that defines each one's field. */
  private readonly reads = new Map<LinkedFunction, number[]>();
  private getters: Map<number, LinkedFunction> | undefined;
  private callers: Map<LinkedFunction, number[]> | undefined;

  constructor(
    private readonly pointsTo: PointsTo,
    private readonly variables: Variables,
  ) {
    this.program = pointsTo.program;
  }

  functionsAt(node: number): LinkedFunction[] {
    return mapDefined(this.pointsTo.graph.at(node), (token) => this.pointsTo.tokens.function(token));
  }

  apisAt(node: number): Api[] {
    return mapDefined(this.pointsTo.graph.at(node), (token) => this.pointsTo.tokens.api(token));
  }

  /** What a function value may run, when it is passed as a callback. */
  ofValue(value: number): Callees {
    const apis = this.apisAt(value);
    const functions = this.functionsAt(value);
    return {
      functions: this.isDispatchKnown(value, functions) ? functions : [],
      behaviours: apis.flatMap(({ call }) => call ?? []),
      isModelled: apis.length > 0,
    };
  }

  of(call: number): Callees {
    return memo(this.callees, call, () => {
      const { program } = this;
      const callee = program.operand(call, 0);
      const candidates = this.functionsAt(callee);
      const functions = this.isDispatchKnown(callee, candidates) ? candidates : [];
      let apis = this.apisAt(callee);
      const isKnown = candidates.length > 0 || apis.some((api) => api.call);
      const method = isKnown || program.data(call) === NONE ? undefined : this.anyMember(call);
      if (method) apis = [...apis, ...method.withTypes()];

      const literal = program.operandCount(call) > 2 ? program.constant(program.operand(call, 2)) : undefined;
      const variants =
        typeof literal === 'string' ? apis.flatMap(({ next }) => next.get(literalEdge(literal)) ?? []) : [];
      return {
        functions,
        behaviours: [...apis, ...variants].flatMap((api) => api.call ?? []),
        isModelled: apis.length > 0,
      };
    });
  }

  /** As `of`, for a receiver that holds input. A library's own objects don't, so a match on just any method is wrong. */
  ofTaintedReceiver(call: number): Callees {
    const callees = this.of(call);
    const apis = callees.isModelled && callees.functions.length === 0 ? this.apisAt(this.program.operand(call, 0)) : [];
    const method = apis.some(({ isAnyMethod }) => isAnyMethod) ? this.anyMember(call)?.call : undefined;
    return method ? { ...callees, behaviours: [...callees.behaviours, method] } : callees;
  }

  /** What models say of a Load or a Store. */
  ofAccess(access: number): Behaviour[] {
    const { program, pointsTo } = this;
    const isPlain = pointsTo.graph.at(program.operand(access, 0)).length === 0;
    if (isPlain && !pointsTo.catalogue.any.next.has(program.nameOf(access))) return NO_BEHAVIOURS;
    return memo(this.accesses, access, () => this.findAccess(access));
  }

  private findAccess(access: number): Behaviour[] {
    const { program } = this;
    const use = program.op(access) === Op.Load ? 'get' : 'set';
    const owners = [...this.apisAt(program.operand(access, 0)), this.pointsTo.catalogue.any];
    return owners.flatMap((api) => api.members(program.nameOf(access))).flatMap((member) => member[use] ?? []);
  }

  /** The function that runs when a Load reads its field. */
  getterAt(load: number): LinkedFunction | undefined {
    const { program, pointsTo } = this;
    this.getters ??= new Map(
      program.functions
        .filter(({ tags }) => tags?.includes(GETTER))
        .flatMap((getter) => program.users(getter.closure).map((call) => [call, getter])),
    );
    if (this.getters.size === 0) return undefined;
    return memo(this.gettersByLoad, load, () => {
      const writes = pointsTo.graph
        .at(program.operand(load, 0))
        .flatMap((token) => pointsTo.heap.writes(token, program.data(load)));
      return mapDefined(writes, (value) => this.getters?.get(value))[0];
    });
  }

  /** The reads that run a getter. */
  readsOf(getter: LinkedFunction): number[] {
    if (!getter.tags?.includes(GETTER)) return [];
    const { program } = this;
    return memo(this.reads, getter, () => {
      const field = program.nameId(getter.name.slice(getter.name.lastIndexOf('.') + 1));
      const loads: number[] = [];
      for (let value = 0; value < program.size; value++)
        if (program.op(value) === Op.Load && program.data(value) === field && this.getterAt(value) === getter)
          loads.push(value);
      return loads;
    });
  }

  /** The calls that name a function directly. Those that reach it as a callback are followed from its value. */
  callersOf(callee: LinkedFunction): number[] {
    if (!this.callers) {
      this.callers = new Map();
      for (let call = 0; call < this.program.size; call++) {
        if (!this.program.isCall(call)) continue;
        const value = this.program.operand(call, 0);
        if (this.pointsTo.graph.at(value).length === 0 || this.isCallback(value)) continue;
        const targets = this.functionsAt(value);
        if (this.isDispatchKnown(value, targets)) for (const target of targets) append(this.callers, target, call);
      }
    }
    return this.callers.get(callee) ?? [];
  }

  /** Whether a value is a parameter of its function or of one around it, so that it depends on the caller. */
  isCallback(value: number, depth = 0): boolean {
    const { program } = this;
    const op = program.op(value);
    if (op === Op.Parameter) return program.data(value) >= 0;
    if (depth > MAX_ALIAS_DEPTH) return false;
    if (op === Op.Merge || op === Op.Phi)
      return program.operands(value).some((operand) => this.isCallback(operand, depth + 3));
    if (op !== Op.Input || this.variables.owner(program.data(value)).parent === NONE) return false;
    return this.variables.definitions(program.data(value)).some((definition) => this.isCallback(definition, depth + 3));
  }

  /**
   * A call that may run many functions is followed if it is a class's method or an entry in a written-out table.
   * Any other is an event bus or the like, where each call really runs only a few, and isn't followed.
   */
  private isDispatchKnown(callee: number, targets: LinkedFunction[]): boolean {
    const { program, pointsTo } = this;
    if (targets.length <= FEW_TARGETS || this.isCallback(callee)) return true;
    if (targets.every((target) => pointsTo.pickedByName.has(target))) return true;
    const isDefined = ({ closure }: LinkedFunction) =>
      program.users(closure).some((user) => program.op(user) === Op.Define);
    if (program.op(callee) === Op.Load)
      return (
        targets.length <= MAX_OVERRIDES && targets.every((target) => target.name.includes('.') && isDefined(target))
      );
    const [table, ...others] = program.op(callee) === Op.LoadKey ? pointsTo.graph.at(program.operand(callee, 0)) : [];
    return (
      table !== undefined &&
      others.length === 0 &&
      program.users(table).filter((user) => program.op(user) === Op.Define).length >= targets.length
    );
  }

  private anyMember(call: number): Api | undefined {
    return this.pointsTo.catalogue.any.next.get(this.program.nameOf(call));
  }
}
