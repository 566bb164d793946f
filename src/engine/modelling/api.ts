import { CONSTRUCTOR, ELEMENT, INSTANCE, SUBCLASS } from '../ir/ir.ts';
import { withoutArity } from '../ir/typed.ts';
import type { KindSet } from '../rules/kinds.ts';
import type { Operand } from './operand.ts';
import type {
  DataModel,
  FlowModel,
  GuardModel,
  HazardModel,
  Model,
  RouteModel,
  SchemaModel,
  SinkModel,
  SourceModel,
} from './schema.ts';

export const ANY_MEMBER = '*';
export const RESULT = '<result>';
export const DECORATED = '<decorated>';

/** What calling, reading or setting one part of a library does. */
export class Behaviour {
  readonly sinks: SinkModel[] = [];
  readonly hazards: HazardModel[] = [];
  readonly flows: FlowModel[] = [];
  readonly guards: GuardModel[] = [];
  readonly schemas: SchemaModel[] = [];
  readonly routes: RouteModel[] = [];
  readonly mounts: Model['mounts'] = [];
  readonly emits: { from: Operand; to: Api }[] = [];
  readonly renders: Model['renders'] = [];
  readonly contentTypes: Model['contentTypes'] = [];
  readonly protections: Model['protections'] = [];
  clears: KindSet = 0;
  aborts = false;
  /** Each call makes an object that must be told from others of its type. */
  hasIdentity = false;
}

/** One place in a library, such as `pg`'s `Pool.new.query`, or a named type. Paths lead from one to the next. */
export class Api {
  readonly next = new Map<string, Api>();
  /** The types that a value here also has. */
  readonly types: Api[] = [];
  readonly sources: SourceModel[] = [];
  /** Which of its methods read or write stored data. */
  readonly data: DataModel[] = [];
  /** The same, of the type that this is a member of. A derived class inherits members, and not the type. */
  readonly ownersData: DataModel[] = [];
  call?: Behaviour;
  get?: Behaviour;
  set?: Behaviour;
  isShared = false;
  /** It stands for any method of a type. A field that is read, and not called, is only data. */
  isAnyMethod = false;

  constructor(readonly id: number) {}

  /** Where reading a field leads. */
  members(field: string): Api[] {
    const name = withoutArity(field);
    if (name === CONSTRUCTOR) return [this];
    const any = name === INSTANCE || name === SUBCLASS ? undefined : this.next.get(ANY_MEMBER);
    return [this.next.get(name), any].filter((api) => api !== undefined);
  }

  /** This place and every type that it has, however indirectly. */
  withTypes(): Api[] {
    const all = new Set<Api>([this]);
    for (const api of all) for (const type of api.types) all.add(type);
    return [...all];
  }
}

/** The edge that a step of a model's path stands for. */
export function edgeOf(step: string): string {
  if (step === 'new') return INSTANCE;
  if (step === 'element') return ELEMENT;
  const isKeyword = /^(result|this|decorated|subclass|args|arg\d|arg:\w+|params|param\d(\/\d)?)$/.test(step);
  return isKeyword ? `<${step}>` : step.replace(/^~/, '');
}

/** The edge taken by a call whose first argument is this text. */
export const literalEdge = (text: string) => `(${text})`;
