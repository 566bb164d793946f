import { posix } from 'node:path';
import type { Finding } from '../core/finding.ts';
import type { ProofTarget, RequestTemplate } from '../core/proof.ts';
import type { Route, RouteParameter } from '../core/route.ts';
import type { SiteMap } from './crawl.ts';
import type { Hints } from './hints.ts';
import { isCatchAll, isHttpRoute } from './paths.ts';
import { distinct, filled, isSame, requestsFor, slotsOf, type Value } from './targets.ts';
import { IN_BROWSER } from './verifiers/index.ts';
import { pageRequest } from './web/requests.ts';

const MAX_TARGETS = 12;
const SOURCE_KEY = /^(?:([A-Z]+) (\S+)|.*?) ([a-z]+)(?:\.(.+))?$/;

interface Source {
  method: string;
  path: string;
  part: string;
  name?: string;
}

function parseSource(key: string): Source {
  const [, method = '', path = '', part = '', name] = SOURCE_KEY.exec(key) ?? [];
  return { method, path, part, name };
}

function withValue(request: RequestTemplate, wanted: RouteParameter): RequestTemplate {
  if (request.values.some((value) => isSame(value, wanted))) return request;
  return { ...request, values: [...request.values, { ...wanted, value: '1' } as Value] };
}

/** The fields that a source stands for. The whole URL or body stands for those that the code goes on to read. */
function fieldsOf({ part, name }: Source, { names }: Hints): RouteParameter[] {
  const where = part === 'url' ? 'query' : part;
  if (!['path', 'query', 'body', 'header', 'cookie'].includes(where)) return [];
  return (name === undefined ? names : [name]).map((each) => ({ in: where, name: each }));
}

function aimAt(requests: RequestTemplate[], source: Source, fields: RouteParameter[]): ProofTarget[] {
  const named = requests.flatMap((request) =>
    fields.flatMap((field) =>
      slotsOf(['header', 'cookie'].includes(field.in) ? withValue(request, field) : request, (value) =>
        isSame(value, field),
      ),
    ),
  );
  if (source.name !== undefined) return named;
  const whole = source.part === 'url' ? ['path', 'query'] : [source.part];
  // A field that this code doesn't read may lead to another flaw, which isn't this finding's to claim.
  const parts = whole.filter((part) => part === 'path' || fields.length === 0);
  return [...named, ...requests.flatMap((request) => slotsOf(request, (value) => parts.includes(value.in)))];
}

/** One handler takes every request, and picks among them by hand. */
function behindOwnRouter(source: Source, hints: Hints, site: SiteMap): ProofTarget[] {
  const fields = fieldsOf(source, hints);
  const method = source.method === 'ALL' && source.part === 'body' ? 'POST' : source.method;
  const path = hints.path ?? '/';
  const own = aimAt(requestsFor({ method, path, parameters: fields }, site), source, fields);
  const below = requestsFor({ method, path: posix.join(path, ':rest'), parameters: [] }, site);
  const inPath = ['url', 'path'].includes(source.part)
    ? below.flatMap((request) => slotsOf(request, (value) => value.in === 'path'))
    : [];
  if (hints.path) return [...own, ...inPath];

  const crawled = site.requests.flatMap((request) =>
    slotsOf(filled(request, site), (value) => fields.some((field) => isSame(value, field))),
  );
  return crawled.length > 0 ? crawled : [...own, ...inPath];
}

function targetsOfSource(source: Source, hints: Hints, routes: Route[], site: SiteMap): ProofTarget[] {
  const { method, path } = source;
  if (!isHttpRoute(source)) return [];
  if (path === '/' ? method === 'ALL' || hints.path : isCatchAll(path) && path.length <= 2)
    return behindOwnRouter(source, hints, site);
  const own = routes
    .filter((route) => route.method === method && route.path === path)
    .flatMap((route) => route.parameters);
  const fields = fieldsOf(source, hints);
  return aimAt(requestsFor({ method, path, parameters: [...own, ...fields] }, site), source, fields);
}

/** Code in a page reads its address. Where a bundler hides which page holds that code, any page may. */
function targetsInBrowser({ sources, location, steps }: Finding, hints: Hints, site: SiteMap): ProofTarget[] {
  const { excerpt } = steps.at(-1) ?? {};
  const line = excerpt?.lines[location.line - excerpt.firstLine]?.trim();
  const all = [...site.htmlPages];
  const holding = all.filter(
    ([, html]) => html.includes(posix.basename(location.file)) || (line && html.includes(line)),
  );
  const pages = new Set((holding.length > 0 ? holding : all).map(([path]) => path.replace(/\?.*/s, '')));
  const inputs = [
    ...sources.flatMap((key) => fieldsOf(parseSource(key), hints)).filter((field) => field.in === 'query'),
    ...['', ...hints.names].map((name) => ({ in: 'fragment', name })),
  ];
  return [...pages].flatMap((path) =>
    inputs.map((input) => ({ request: withValue(pageRequest(path), input), slot: 0 })),
  );
}

/** The inputs through which a finding's flaw may be reached. */
export function targetsOfFinding(finding: Finding, hints: Hints, routes: Route[], site: SiteMap): ProofTarget[] {
  const targets = IN_BROWSER.includes(finding.rule)
    ? targetsInBrowser(finding, hints, site)
    : finding.sources.flatMap((key) => targetsOfSource(parseSource(key), hints, routes, site));
  return distinct(targets).slice(0, MAX_TARGETS);
}
