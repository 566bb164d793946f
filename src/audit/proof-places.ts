import type { Finding } from '../core/finding.ts';
import type { Proof, RequestTemplate } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import { matchPath } from '../proof/index.ts';

/** The kinds of flaw that a flag in the wrong hands is evidence of. */
const ACCESS_CWES = [200, 287, 639, 640, 862, 915];

export function routeOf(request: RequestTemplate, folder: string, routes: Route[]): Route | undefined {
  const fitting = routes.filter(
    ({ method, path, handler }) =>
      [request.method, 'ALL'].includes(method) &&
      handler.location.file.startsWith(folder) &&
      matchPath(path, request.path.replace(/\?.*/s, '')),
  );
  const vagueness = ({ path }: Route) => path.split(':').length + (path.includes('*') ? 100 : 0);
  return fitting.sort((a, b) => vagueness(a) - vagueness(b))[0];
}

/** Equal for two proofs of one flaw, however each spelt its path. */
function flawOf({ rule, folder, target: { request, slot = -1, flag } }: Proof, routes: Route[]): string {
  const input = request.values[slot];
  const path = routeOf(request, folder, routes)?.path ?? request.path;
  return JSON.stringify([folder, rule, request.method, path, flag ?? [input?.in, input?.name]]);
}

/** Whether a proof is of this finding's kind and at its place. What an agent says of the two plays no part. */
function bearsOn({ rule, folder, target }: Proof, finding: Finding, routes: Route[]): boolean {
  const { request, before = [], slot = -1, flag } = target;
  const involved = [...before, request].flatMap((each) => routeOf(each, folder, routes) ?? []);
  if (!finding.review) {
    const input = request.values[slot];
    const names = input ? [input.in, `${input.in}.${input.name}`] : [];
    const keys = involved.flatMap(({ method, path }) => names.map((name) => `${method} ${path} ${name}`));
    return finding.rule === rule && finding.sources.some((source) => keys.includes(source));
  }
  const { entry, location, cwe } = finding;
  const isOfKind = flag === undefined ? finding.rule === rule : ACCESS_CWES.includes(cwe);
  const isAt = ({ method, path, handler }: Route) =>
    method === entry?.method && path === entry.path && handler.location.file === location.file;
  return isOfKind && involved.some(isAt);
}

/**
 * Gives each proof to the one finding that it bears on. A request can't tell several apart, so such a proof is left
 * over, as is one that bears on none. An agent's finding of what the checks found by themselves is a duplicate.
 */
export function placeProofs(
  proofs: Proof[],
  { findings: all, ignored, routes }: { findings: Finding[]; ignored: Finding[]; routes: Route[] },
): { findings: Finding[]; leftOver: Proof[] } {
  const discoveries = all.flatMap(({ untraced, proof }) => (untraced && proof ? [proof] : []));
  const findings = all.filter((each) => !each.review || !discoveries.some((proof) => bearsOn(proof, each, routes)));
  const known = new Set([...all, ...ignored].flatMap(({ proof }) => (proof ? [flawOf(proof, routes)] : [])));
  const leftOver: Proof[] = [];
  for (const proof of proofs) {
    const flaw = flawOf(proof, routes);
    if (known.has(flaw) || ignored.some((each) => bearsOn(proof, each, routes))) continue;
    known.add(flaw);
    const [only, ...rivals] = findings.filter((each) => bearsOn(proof, each, routes));
    if (!only || rivals.length > 0) leftOver.push(proof);
    else if (!only.proof)
      findings[findings.indexOf(only)] = { ...only, evidence: 'confirmed', proof, proofAttempt: undefined };
  }
  return { findings, leftOver };
}
