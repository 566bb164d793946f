import type { ProofTarget, RequestTemplate } from '../core/proof.ts';
import type { Route, RouteParameter } from '../core/route.ts';
import type { SiteMap } from './crawl.ts';
import { isCatchAll, isHttpRoute, looksDestructive, matchPath, placeholdersOf, plainPath } from './paths.ts';

export type Value = RequestTemplate['values'][number];
type Entry = Pick<Route, 'method' | 'path' | 'parameters'>;

export const isSame = (a: RouteParameter, b: RouteParameter) => a.in === b.in && a.name === b.name;

/** A value that the app showed under this name, or one that most checks of such a field accept. */
function likelyValue(name: string, { examples }: SiteMap): string {
  const [seen] = examples.get(name) ?? [];
  if (seen) return seen;
  if (/mail/i.test(name)) return 'proofline@example.com';
  if (/pass/i.test(name)) return 'Proofline-1-test';
  return /date/i.test(name) ? '2024-01-02' : '1';
}

export function filled(request: RequestTemplate, site: SiteMap): RequestTemplate {
  return {
    ...request,
    values: request.values.map((each) => ({ ...each, value: each.value || likelyValue(each.name, site) })),
  };
}

/** The ways to call a route: as the crawl saw it called, or else as the engine describes it. */
export function requestsFor({ method, path, parameters }: Entry, site: SiteMap): RequestTemplate[] {
  const inPath = placeholdersOf(path).map((name) => ({ in: 'path', name }));
  // A login's own header or cookie must not be overwritten by a made-up value.
  const known = [...inPath, ...parameters.filter((each) => ['query', 'body'].includes(each.in))];
  const withKnown = (values: Value[]) =>
    [...values, ...known.map((each) => ({ ...each, value: '' }) as Value)].filter(
      (value, index, all) => all.findIndex((other) => isSame(other, value)) === index,
    );
  const takesBody = known.some((each) => each.in === 'body');

  const seen = site.requests.flatMap((request): RequestTemplate[] => {
    const found = (method === 'ALL' || method === request.method) && matchPath(path, request.path);
    if (!found || (inPath.length > 0 && !isCatchAll(path) && site.fixedPaths.includes(request.path))) return [];
    if (isCatchAll(path)) return [request];
    const own = Object.entries(found).map(([name, value]): Value => ({ in: 'path', name, value }));
    const values = withKnown([...own, ...request.values]).filter(
      (each) => request.method !== 'GET' || each.in !== 'body',
    );
    return [{ ...request, path: plainPath(path), values }];
  });
  const verb = method === 'ALL' ? (takesBody ? 'POST' : 'GET') : method;
  const isSeen = !isCatchAll(path) && seen.some((request) => request.method === verb);
  const encodings = takesBody && verb !== 'GET' ? (['json', 'form'] as const) : (['form'] as const);
  const described = encodings.map((encoding) => ({
    method: verb,
    path: plainPath(path),
    values: withKnown([]),
    encoding,
  }));
  return [...seen, ...(isSeen ? [] : described)].map((request) => filled(request, site));
}

export function slotsOf(request: RequestTemplate, isWanted: (value: Value) => boolean): ProofTarget[] {
  return request.values.flatMap((value, slot) => (isWanted(value) ? [{ request, slot }] : []));
}

export function distinct(targets: ProofTarget[]): ProofTarget[] {
  const keyOf = ({ request, slot = -1 }: ProofTarget) =>
    JSON.stringify([
      request.method,
      request.path,
      request.encoding,
      request.values[slot]?.in,
      request.values[slot]?.name,
    ]);
  const keys = targets.map(keyOf);
  return targets.filter((target, index) => keys.indexOf(keyOf(target)) === index);
}

/** Every input of every route and form, but for those that would lock a test login out or wipe data. */
export function allTargets(routes: Route[], site: SiteMap): ProofTarget[] {
  const named = routes.filter((route) => isHttpRoute(route) && !isCatchAll(route.path));
  const unrouted = site.requests.filter(
    ({ method, path }) => !named.some((route) => [method, 'ALL'].includes(route.method) && matchPath(route.path, path)),
  );
  const requests = [
    ...named.flatMap((route) => requestsFor(route, site)),
    ...unrouted.map((each) => filled(each, site)),
  ];
  const safe = requests.filter(
    ({ method, path }) => method !== 'DELETE' && !looksDestructive(path) && !/passw/i.test(path),
  );
  return distinct(safe.flatMap((request) => slotsOf(request, () => true)));
}
