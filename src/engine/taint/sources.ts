import { ELEMENT, NONE, Op } from '../ir/ir.ts';
import type { Linked } from '../link/link.ts';
import { Field, type LinkedFile, type LinkedFunction } from '../link/program.ts';
import type { Api } from '../modelling/api.ts';
import type { SourceModel } from '../modelling/schema.ts';
import type { Adapter } from '../routes/adapter.ts';
import type { RouteTable } from '../routes/route-table.ts';
import { append } from '../util.ts';
import type { Source } from './facts.ts';
import { validated } from './schemas.ts';
import type { Solver } from './solver.ts';
import { Known, LOCAL_URL, learn, taintOf } from './taint.ts';

const MAX_EXPORT_DEPTH = 4;

/** The name that a call or a decorator asks for, as in `query('id')`. */
function nameAskedFor({ program, constants }: Linked, value: number): string | undefined {
  const decoration =
    program.op(value) === Op.Parameter && program.functionOf(value).closure !== NONE
      ? program
          .users(program.functionOf(value).closure)
          .find((user) => program.op(user) === Op.Decorate && program.data(user) === program.data(value))
      : undefined;
  const call = decoration === undefined ? value : program.operand(decoration, 0);
  const [first] = program.isCall(call) ? program.arguments(call) : [];
  const name = first === undefined ? undefined : constants.likely(first);
  return typeof name === 'string' ? name : undefined;
}

/** `request.get(name)` gives what its own model says, though `get` also reads an element of anything. */
function modelsAt({ program, calls }: Linked, value: number, apis: Api[]): SourceModel[] {
  const receivers = program.isCall(value) ? calls.apisAt(program.operand(value, 1)) : [];
  const own = apis.filter((api) => !receivers.some(({ next }) => next.get(ELEMENT) === api));
  return (own.length > 0 ? own : apis).flatMap(({ sources }) => sources);
}

/** The input that models say enters the program. */
export function modelledSources(solver: Solver, routes: RouteTable, adapters: Adapter[]): Source[] {
  const { linked, whole, guards } = solver;
  const entries = [...linked.pointsTo.graph.sources].sort(([a], [b]) => a - b);
  return entries.flatMap(([value, apis]) => {
    const endpoints = routes.around(linked.program.functionOf(value));
    const cleared = adapters.reduce((all, adapter) => all | (adapter.clears?.(linked, value, endpoints) ?? 0), 0);
    const asked = nameAskedFor(linked, value);
    const known = guards.known(guards.before(value) ?? undefined, value, whole, NONE, true);
    const models = new Map(modelsAt(linked, value, apis).map((model) => [model.origin, model]));
    return [...models.values()].flatMap((model) => {
      // A call that gives a handler's arguments is told a part of the request, as in `valid('json')`.
      const name = model.in === 'argument' && linked.program.isCall(value) ? undefined : asked;
      const shape = name !== undefined && model.shape === 'object' ? 'any' : model.shape;
      const start = model.anchored ? LOCAL_URL : model.rooted ? Known.isRooted : 0;
      const taint = learn(taintOf(model.origin, shape, start), model.clears | cleared | known);
      if (!taint) return [];
      const schemas = endpoints.map((endpoint) => endpoint.schemas.get(model.in));
      const content = { path: whole, taint };
      const contents =
        schemas.length > 0
          ? schemas.flatMap((schema) => (schema === undefined ? [content] : validated(solver, content, schema)))
          : [content];
      return [{ value, contents, in: model.in, name }];
    });
  });
}

/** The input that handlers are given because of how they are declared. */
export function declaredSources({ linked, whole }: Solver, routes: RouteTable): Source[] {
  const inputs = routes.endpoints.flatMap((endpoint) => endpoint.inputs ?? []).filter(({ shape }) => shape);
  const unique = new Map(
    inputs.map((input) => [[input.value, input.in, input.name, ...input.fields].join(' '), input]),
  );
  return [...unique.values()].flatMap(({ value, fields, in: part, name, shape = 'string', clears = 0 }) => {
    const path = whole.underAll(fields.map((field) => linked.program.nameId(field)));
    const taint = learn(taintOf('request', shape), clears);
    return path && taint ? [{ value, contents: [{ path, taint }], in: part, name }] : [];
  });
}

/** The files that users import of each package which serves no routes, and which no app here uses. */
function libraryEntries({ program, resolver, pointsTo }: Linked, routes: RouteTable): LinkedFile[] {
  const rootOf = ({ path }: LinkedFile) => resolver.packageOf(path).root;
  const dependencies = new Map<string, string[]>();
  const imported = new Set<LinkedFile>();
  program.imports.forEach(({ file: from }, index) => {
    for (const { file } of pointsTo.importedFiles[index] ?? []) {
      imported.add(file);
      if (rootOf(file) !== rootOf(from)) append(dependencies, rootOf(from), rootOf(file));
    }
  });
  const inApps = new Set(routes.endpoints.map(({ handler }) => rootOf(handler.file)));
  for (const root of inApps) for (const dependency of dependencies.get(root) ?? []) inApps.add(dependency);

  return program.files.filter((file) => {
    const { root, entries, isClosed } = resolver.packageOf(file.path);
    return (
      !inApps.has(root) &&
      !file.frontEnd.translate &&
      (isClosed || entries.length > 0 ? entries.includes(file.path) : !imported.has(file))
    );
  });
}

/** The functions that a user can reach from what files export: through fields, instances and results. */
function exportedFunctions({ program, pointsTo }: Linked, files: LinkedFile[]): LinkedFunction[] {
  const { graph, heap, tokens } = pointsTo;
  const depths = new Map(files.flatMap((file) => graph.at(pointsTo.exportsNode(file))).map((token) => [token, 0]));
  const found: LinkedFunction[] = [];
  for (const [token, depth] of depths) {
    if (tokens.api(token) || tokens.source(token)) continue;
    const exported = tokens.function(token);
    if (exported) found.push(exported);
    if (depth === MAX_EXPORT_DEPTH) continue;
    const fields = [...heap.fields(token)]
      .filter(([field]) => !/^[_#]./.test(program.name(field)))
      .map(([, node]) => node);
    const nodes = exported ? [...fields, heap.field(token, Field.instance), pointsTo.returnNode(exported)] : fields;
    for (const inner of nodes.flatMap((node) => graph.at(node))) if (!depths.has(inner)) depths.set(inner, depth + 1);
  }
  return found;
}

export function librarySources({ linked, whole }: Solver, routes: RouteTable): Source[] {
  const taint = taintOf('library', 'any');
  const element = whole.under(Field.element) ?? whole;
  return exportedFunctions(linked, libraryEntries(linked, routes)).flatMap(({ parameters, gathers }) => [
    ...parameters.map((value, index) => ({
      value,
      contents: [{ path: whole, taint }],
      in: 'argument',
      name: String(index),
    })),
    ...gathers.map(({ value }) => ({ value, contents: [{ path: element, taint }], in: 'argument', name: 'rest' })),
  ]);
}
