import type { Linked } from '../link/link.ts';
import type { LinkedFunction } from '../link/program.ts';

/** A route, before its parameters are known. */
export interface Endpoint {
  method: string;
  path: string;
  framework: string;
  handler: LinkedFunction;
  guards: string[];
  /** The schema that checks each part of the input, such as `body`, before the handler runs. */
  schemas: Map<string, number>;
}

/** What a framework does by convention, which a model's paths can't say. */
export interface Adapter {
  /** Hands the framework the values that it finds by itself. Runs before the call graph is built. */
  prepare?(linked: Linked): void;
  endpoints(linked: Linked): Endpoint[];
  /** Whether the framework makes a source harmless before the code sees it. */
  clears?(linked: Linked, source: number): boolean;
}

export function joinRoute(...parts: string[]): string {
  return `/${parts.join('/')}`.replace(/\/+/g, '/').replace(/(?<=.)\/$/, '');
}
