import type { Linked } from '../link/link.ts';
import type { LinkedFunction } from '../link/program.ts';
import type { Shape } from '../modelling/schema.ts';
import type { KindSet } from '../rules/kinds.ts';

/** Input that a framework gives a handler because of how the handler is declared. */
export interface DeclaredInput {
  /** The parameter that takes it, and the fields of that which hold it. */
  value: number;
  fields: string[];
  in: string;
  name?: string;
  /** With none, the framework has made it harmless. */
  shape?: Shape;
  clears?: KindSet;
}

/** A route, before its parameters are known. */
export interface Endpoint {
  method: string;
  path: string;
  framework: string;
  handler: LinkedFunction;
  /** The class that the handler serves for. */
  view?: LinkedFunction;
  guards: string[];
  /** The values of the guards that are listed with the route. */
  middleware?: number[];
  /** The schema that checks each part of the input, such as `body`, before the handler runs. */
  schemas: Map<string, number>;
  /** The call that adds it, and the path as that call has it. */
  declaration?: { call: number; path: string };
  inputs?: DeclaredInput[];
}

/** What a framework does by convention, which a model's paths can't say. */
export interface Adapter {
  /** Hands the framework the values that it finds by itself. Runs before the call graph is built. */
  prepare?(linked: Linked): void;
  endpoints?(linked: Linked): Endpoint[];
  /** Completes a route that a model or any adapter found, or puts others in its place. */
  refine?(linked: Linked, endpoint: Endpoint): Endpoint[];
  /** What the framework makes a source harmless for, before the handler of these routes sees it. */
  clears?(linked: Linked, source: number, endpoints: Endpoint[]): KindSet;
  /** The only fields that a source has, each with what is known of it, if the framework picks and checks them. */
  fields?(linked: Linked, source: number): Map<string, number> | undefined;
}

export function joinRoute(...parts: string[]): string {
  const joined = `/${parts.join('/')}`.replace(/\/{2,}/g, '/');
  return joined.length > 1 && joined.endsWith('/') ? joined.slice(0, -1) : joined;
}
