import { ELEMENT, NONE, Op } from '../ir/ir.ts';
import { ANY_MEMBER, type Api, DECORATED, literalEdge, RESULT } from '../modelling/api.ts';
import { coversArgument, type Operand, RECEIVER_FIELD } from '../modelling/operand.ts';
import type { FlowModel } from '../modelling/schema.ts';
import type { PointsTo } from './points-to.ts';
import { Field, type LinkedFunction, MAX_POSITIONS, type Program } from './program.ts';

/** The position of the parameter that a field stands for, if it does. */
export function parameterPosition(field: number): number | undefined {
  const position = field - Field.firstParameter;
  return position >= 0 && position < MAX_POSITIONS ? position : undefined;
}

/** The values at the start of an operand's path. */
export function operandRoots(program: Program, site: number, operand: Operand): number[] {
  if (operand.root === 'result') return [site];
  if (operand.root === 'maker') return [];
  if (operand.root === 'decorated') {
    const decorations = program.users(site).filter((user) => program.op(user) === Op.Decorate);
    return decorations.map((decoration) => program.operand(decoration, 1));
  }
  if (!program.isCall(site)) return [program.operand(site, operand.root === 'value' ? 1 : 0)];
  if (operand.root === 'this') return [program.operand(site, 1)];
  const keywords = program.keywords(site);
  return program.arguments(site).filter((_, index, all) => coversArgument(operand, index, all.length, keywords));
}

/** Applies what models say of a library to the points-to graph: the types it gives, and the values it moves. */
export class LibraryLinker {
  /** The calls that add a route or mount a router. */
  readonly routingCalls = new Set<number>();
  /** The calls that switch on a defence for their whole package. */
  readonly protectingCalls = new Set<number>();
  readonly hazardCalls = new Set<number>();
  private readonly handed = new Map<Api, Set<number>>();

  constructor(private readonly pointsTo: PointsTo) {}

  call(call: number, api: Api): void {
    const { program, graph } = this.pointsTo;
    const args = program.arguments(call);
    const result = api.next.get(RESULT);
    if (result) graph.addApi(call, result);
    if (api.call?.protections.length) this.protectingCalls.add(call);
    if (api.call?.hazards.length) this.hazardCalls.add(call);
    if (api.call?.hasIdentity) graph.add(call, call);
    if (api.call?.routes.length || api.call?.mounts.length) this.routingCalls.add(call);
    for (const flow of api.call?.flows ?? []) if (flow.keeps) this.move(call, flow);
    if (api.next.size === 0) return;

    args.forEach((argument, index) => {
      const keyword = program.keywordAt(call, index);
      for (const edge of [keyword === undefined ? `<arg${index}>` : `<arg:${keyword}>`, '<args>']) {
        const place = api.next.get(edge);
        if (place) this.hand(program.op(argument) === Op.Unpack ? program.operand(argument, 0) : argument, place);
      }
    });
    const literal = args[0] === undefined ? undefined : program.constant(args[0]);
    const variant = typeof literal === 'string' ? api.next.get(literalEdge(literal)) : undefined;
    if (variant) this.call(call, variant);
  }

  decorate(decoration: number, token: number): void {
    const { program, graph, tokens } = this.pointsTo;
    const place = tokens.api(token)?.next.get(DECORATED);
    if (!place) return;
    const target = program.operand(decoration, 1);
    const parameter = tokens.function(target)?.parameters[program.data(decoration)];
    if (program.data(decoration) === NONE) this.hand(target, place);
    else if (parameter !== undefined) graph.addApi(parameter, place);
  }

  /** A value that is declared as a library's type, or stored in its field, is the library's to call. */
  adopt(value: number, place: Api): void {
    if (this.pointsTo.program.op(value) !== Op.Parameter) this.hand(value, place);
  }

  /** The scanned code hands a value to a library, which calls it or reads it as the model's paths say. */
  hand(node: number, place: Api): void {
    for (const api of place.withTypes()) {
      if (api.next.size > 0) this.pointsTo.graph.watch(node, (token) => this.handToken(token, api));
    }
  }

  private handToken(token: number, api: Api): void {
    const { program, heap, tokens } = this.pointsTo;
    const seen = this.handed.get(api) ?? new Set();
    this.handed.set(api, seen);
    if (seen.has(token) || tokens.api(token) || tokens.source(token)) return;
    seen.add(token);

    const callback = tokens.function(token);
    if (callback) this.typeParameters(callback, api);
    // Libraries take a list of handlers wherever they take one.
    else this.hand(heap.field(token, Field.element), api);
    for (const [edge, place] of api.next) {
      if (edge === ANY_MEMBER) heap.watchFields(token, (_, node) => this.hand(node, place));
      else if (edge === RESULT && callback) this.hand(this.pointsTo.returnNode(callback), place);
      else if (!/^<(param|this|arg|result)/.test(edge)) this.hand(heap.field(token, program.nameId(edge)), place);
    }
  }

  private typeParameters(callback: LinkedFunction, { next }: Api): void {
    const { graph } = this.pointsTo;
    const count = callback.parameters.length;
    const arity = [...next.keys()].some((edge) => edge.endsWith(`/${count}>`)) ? `/${count}` : '';
    const receiver = next.get('<this>');
    if (receiver && callback.receiver !== NONE) graph.addApi(callback.receiver, receiver);
    for (let position = 0; position < (callback.gathers.length > 0 ? MAX_POSITIONS : count); position++) {
      const place = next.get(`<param${position}${arity}>`) ?? next.get('<params>');
      if (!place) continue;
      const node = graph.newNode();
      graph.addApi(node, place);
      this.pointsTo.pass(callback, position, node);
    }
  }

  private move(call: number, { from, to, setting }: FlowModel): void {
    const { program, graph } = this.pointsTo;
    for (const source of from) {
      for (const root of operandRoots(program, call, source)) {
        const isList = program.op(root) === Op.Unpack;
        const start = isList ? program.operand(root, 0) : root;
        if (!graph.canHold(start) && !setting) continue;
        const node = this.readAll(start, [...(isList ? [ELEMENT] : []), ...source.steps]);
        for (const target of to) for (const end of operandRoots(program, call, target)) this.write(end, target, node);
      }
    }
  }

  private readAll(node: number, steps: string[]): number {
    const { program, graph, tokens, wrappers } = this.pointsTo;
    const [given, passed] = steps.map((step) => parameterPosition(program.nameId(step)));
    if (given === undefined || passed === undefined) return steps.reduce((at, step) => this.read(at, step), node);

    // What a callback passes to a function that it is given, as to a promise's `resolve`.
    const result = graph.newNode();
    graph.watch(node, (token) => {
      const parameter = tokens.function(token)?.parameters[given];
      for (const call of parameter === undefined ? [] : wrappers.callsOf(parameter)) {
        const argument = program.arguments(call)[passed];
        if (argument !== undefined) graph.flow(argument, result);
      }
    });
    return result;
  }

  private read(node: number, step: string): number {
    const { program, graph, tokens } = this.pointsTo;
    const field = program.nameId(step);
    if (field !== Field.return) return this.pointsTo.load(node, field);
    const returned = graph.newNode();
    graph.watch(node, (token) => {
      const callback = tokens.function(token);
      if (callback) graph.flow(this.pointsTo.returnNode(callback), returned);
    });
    return returned;
  }

  private write(start: number, { root, steps }: Operand, value: number): void {
    const { program, graph, heap, tokens } = this.pointsTo;
    const last = steps.at(-1);
    if (last === undefined) {
      // A value can't become an argument, so a move into one copies its fields.
      if (root === 'result') graph.flow(value, start);
      else graph.watch(start, (object) => graph.watch(value, (parent) => heap.inherit(object, parent)));
      return;
    }
    const field = program.nameId(last);
    const position = parameterPosition(field);
    // A result needs a token of its own only once there is something to put in it.
    if (root === 'result') graph.watch(value, () => graph.add(start, start));
    if (root === 'result' && steps.length === 1) heap.write(start, field, value);
    else {
      graph.watch(this.readAll(start, steps.slice(0, -1)), (token) => {
        const callback = tokens.function(token);
        if (last === RECEIVER_FIELD) {
          if (callback && callback.receiver !== NONE) graph.flow(value, callback.receiver);
        } else if (position === undefined) heap.write(token, field, value);
        else if (callback) this.pointsTo.pass(callback, position, value);
      });
    }
  }
}
