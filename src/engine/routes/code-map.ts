import type { Route } from '../../core/route.ts';

/** A function's lines, or with `callersOf` the line of a call and the function that makes it. */
export interface Place {
  name: string;
  file: string;
  line: number;
  endLine: number;
}

/** One language's call graph, as plain data. Numbers are positions in `functions`. */
export interface CallGraph {
  functions: (Place & { runs: number[]; calledAt: { by: number; line: number }[] })[];
  /** By `routeKey`: the handler, then its middleware. */
  entries: Map<string, number[]>;
}

export const routeKey = ({ method, path, handler: { location } }: Route) =>
  // A secret in the path is masked later, which keeps only its length.
  `${method} ${path.length} ${location.file}:${location.line}:${location.column}`;

/** Answers questions about who calls what. */
export class CodeMap {
  constructor(private readonly graphs: CallGraph[]) {}

  /** The calls of each function with this name. A method answers to `find` and to `Orders.find`. */
  callersOf(name: string, file?: string): Place[] {
    return this.graphs.flatMap(({ functions }) =>
      functions
        .filter((each) => (each.name === name || each.name.endsWith(`.${name}`)) && (!file || each.file === file))
        .flatMap(({ calledAt }) => calledAt)
        .map(({ by, line }) => {
          const caller = functions[by] as Place;
          return { name: caller.name, file: caller.file, line, endLine: line };
        }),
    );
  }

  /** The route's handler and middleware, then all that they call, the nearest first. */
  reachOf(route: Route): Place[] {
    return this.graphs.flatMap(({ functions, entries }) => {
      const reached = new Set(entries.get(routeKey(route)));
      for (const index of reached) for (const next of functions[index]?.runs ?? []) reached.add(next);
      return [...reached].map((index) => {
        const { name, file, line, endLine } = functions[index] as Place;
        return { name, file, line, endLine };
      });
    });
  }
}
