import { Op } from '../../ir/ir.ts';
import type { Linked } from '../../link/link.ts';
import type { LinkedFunction } from '../../link/program.ts';
import { describe } from '../../report/describe.ts';
import { type Adapter, type Endpoint, joinRoute } from '../../routes/adapter.ts';

const METHOD_IN_PATTERN = /(?:^|\/)([A-Z]{3,7}) +(?=\/)/;
const MAX_WRAPPERS = 8;

/** The calls that a call is chained to, before it and after it. */
function chainAround({ program }: Linked, call: number): number[] {
  const chain = new Set([call]);
  for (const link of chain) {
    const earlier = program.operand(link, 1);
    if (program.isCall(earlier) && program.label(earlier) === undefined) chain.add(earlier);
    for (const user of program.users(link))
      if (program.isCall(user) && program.operand(user, 1) === link) chain.add(user);
  }
  return [...chain];
}

/** A method is a text, or a constant such as `http.MethodGet`. */
function methodsOf(linked: Linked, { method, declaration }: Endpoint): string[] {
  const { program, constants } = linked;
  const limit =
    declaration &&
    chainAround(linked, declaration.call).find(
      (call) =>
        /^(Methods?|MethodFunc|Handle|Add)$/.test(program.nameOf(call)) &&
        (call !== declaration.call || program.arguments(call).length > 2),
    );
  const given =
    limit === undefined ? [] : program.arguments(limit).slice(0, program.nameOf(limit) === 'Methods' ? undefined : 1);
  const named = given.map((value) =>
    String(constants.likely(value) ?? describe(program, value)).replace(/^\w+\.Method/, ''),
  );
  const methods = named
    .map((name) => name.toUpperCase())
    .filter((name) => /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.test(name));
  return methods.length > 0 ? methods : [method];
}

/** Middleware wraps a handler, as in `logged(signedIn(list))`. Gives the innermost handler, and what is around it. */
function unwrap(linked: Linked, value: number, depth = 0): { handler: LinkedFunction; guards: string[] } | undefined {
  const { program, calls } = linked;
  const isHandler = ({ parameters }: LinkedFunction) => parameters.length === 1 || parameters.length === 2;
  const given = program.op(value) === Op.Call && depth < MAX_WRAPPERS ? program.arguments(value) : [];
  for (const argument of given) {
    const inner = unwrap(linked, argument, depth + 1);
    if (!inner) continue;
    const name = describe(program, program.operand(value, 0));
    return /^http\.|HandlerFunc$/.test(name) ? inner : { ...inner, guards: [name, ...inner.guards] };
  }
  const handler = calls.functionsAt(value).find(isHandler);
  return handler && { handler, guards: [] };
}

/** What Go's routers say in patterns, chains and wrappers. */
export function goRoutesAdapter(): Adapter {
  return {
    refine(linked, endpoint) {
      const { program } = linked;
      if (!endpoint.declaration) return [endpoint];
      const listed = program
        .arguments(endpoint.declaration.call)
        .filter((value) => !endpoint.middleware?.includes(value));
      const last = listed.at(-1);
      const wrapped = last !== undefined && program.isCall(last) ? unwrap(linked, last) : undefined;
      const inPattern = METHOD_IN_PATTERN.exec(endpoint.path)?.[1];
      return (inPattern ? [inPattern] : methodsOf(linked, endpoint)).map((method) => ({
        ...endpoint,
        method,
        path: joinRoute(endpoint.path.replace(METHOD_IN_PATTERN, '').replace('{$}', '')),
        handler: wrapped?.handler ?? endpoint.handler,
        guards: [...endpoint.guards, ...(wrapped?.guards ?? [])],
      }));
    },
  };
}
