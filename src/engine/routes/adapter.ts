import type { Linked } from '../link/link.ts';
import type { LinkedFunction } from '../link/program.ts';
import type { KindSet } from '../rules/kinds.ts';

/** A route, before its parameters are known. */
export interface Endpoint {
  method: string;
  path: string;
  framework: string;
  handler: LinkedFunction;
  guards: string[];
  /** The values of the guards that are listed with the route. */
  middleware?: number[];
  /** The schema that checks each part of the input, such as `body`, before the handler runs. */
  schemas: Map<string, number>;
}

/** What a framework does by convention, which a model's paths can't say. */
export interface Adapter {
  /** Hands the framework the values that it finds by itself. Runs before the call graph is built. */
  prepare?(linked: Linked): void;
  endpoints?(linked: Linked): Endpoint[];
  /** What the framework makes a source harmless for, before the handler of these routes sees it. */
  clears?(linked: Linked, source: number, endpoints: Endpoint[]): KindSet;
}

export function joinRoute(...parts: string[]): string {
  return `/${parts.join('/')}`.replace(/\/+/g, '/').replace(/(?<=.)\/$/, '');
}
