import type { Dialect, Resolver } from '../languages/language.ts';
import type { Catalogue } from '../modelling/catalogue.ts';
import type { SourceFile } from '../read/read-files.ts';
import { Calls } from './calls.ts';
import { Constants } from './constants.ts';
import { PointsTo } from './points-to.ts';
import { Program } from './program.ts';
import { Variables } from './variables.ts';
import { Wrappers } from './wrappers.ts';

/** A program, and everything that is known of it before any input is followed. */
export interface Linked {
  program: Program;
  resolver: Resolver;
  dialect: Dialect;
  pointsTo: PointsTo;
  variables: Variables;
  calls: Calls;
  constants: Constants;
}

/** `prepare` may hand values to libraries before the graph is solved, as a framework's conventions do. */
export function link(
  files: SourceFile[],
  catalogue: Catalogue,
  resolver: Resolver,
  dialect: Dialect,
  prepare: (linked: Linked) => void,
): Linked {
  const program = new Program(files);
  const variables = new Variables(program);
  const pointsTo = new PointsTo(program, catalogue, resolver, new Wrappers(program, variables));
  // These remember their answers, so those given before the graph is solved must not be kept.
  const view = (): Linked => ({
    ...{ program, resolver, dialect, pointsTo, variables },
    calls: new Calls(pointsTo, variables),
    constants: new Constants(pointsTo, variables, resolver),
  });
  prepare(view());
  pointsTo.solve();
  return view();
}
