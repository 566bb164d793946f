import type { Proof, ProofTarget, RequestTemplate } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import { Masker, type PlantedFlag } from '../sandbox/index.ts';
import type { SiteMap } from './crawl.ts';
import { isCatchAll, isHttpRoute, looksDestructive, matchPath } from './paths.ts';
import { recordProof } from './record.ts';
import { requestsFor } from './targets.ts';
import { buildRequest, pageRequest } from './web/requests.ts';
import type { Sent, Session } from './web/session.ts';

const FIRST_IDS = ['1', '2', '3', '4', '5'];
const MAX_PAGES = 400;

const ruleOf = ({ owner }: PlantedFlag) => (owner ? 'record-leak' : 'flag-leak');

export const holdsFlag = ({ reply }: Pick<Sent, 'reply'>, { value }: PlantedFlag) =>
  reply.body.includes(value) || JSON.stringify(reply.headers).includes(value);

/** The owner's own request for the page, or for a flag that is nobody's, the app's first page. */
export function sendControl(
  request: RequestTemplate,
  flag: PlantedFlag,
  viewer: Session,
  sessions: Session[],
): Promise<Sent> {
  const owner = flag.owner ? sessions.find(({ name }) => name === flag.owner) : undefined;
  return owner ? owner.send(request) : viewer.send(pageRequest('/'));
}

/** It may leave the app's data other than it was seeded. */
export const changesState = ({ request, before = [] }: ProofTarget) => before.length > 0 || request.method !== 'GET';

/** The flag is new for this deployment and no request holds it, so seeing it is the proof. */
function recordLeak(
  request: RequestTemplate,
  flag: PlantedFlag,
  viewer: Session,
  sent: { control: Sent; probe: Sent; before?: Sent[] },
  before?: RequestTemplate[],
): Proof {
  const who = viewer.name ? `The test login "${viewer.name}"` : 'A visitor with no login';
  const whose = flag.owner ? `only "${flag.owner}" may see` : 'no visitor may see';
  const steps = before?.map(({ method, path }) => `${method} ${path}`).join(', then ');
  const summary = `${who} was shown the flag "${flag.name}", which ${whose}${steps ? `, after sending ${steps}` : ''}.`;
  const target = { request, login: viewer.name, flag: flag.name, ...(steps && { before }) };
  return recordProof(viewer.client.app, ruleOf(flag), target, sent.control, { ...sent, summary });
}

/** The owner acts only after the flag was seen, so nothing that the owner does can be why it was. */
export async function tryLeak(
  { request, before: steps }: ProofTarget,
  flag: PlantedFlag,
  viewer: Session,
  sessions: Session[],
): Promise<{ probe: Sent; proof?: Proof }> {
  const before: Sent[] = [];
  for (const step of steps ?? []) before.push(await viewer.send(step));
  const probe = await viewer.send(request);
  const isShown = holdsFlag(probe, flag) || (probe.landing && holdsFlag({ reply: probe.landing }, flag));
  if (!isShown || (flag.owner && flag.owner === viewer.name)) return { probe };
  const control = await sendControl(request, flag, viewer, sessions);
  return { probe, proof: recordLeak(request, flag, viewer, { control, probe, before }, steps) };
}

/** Each page that anyone opened, and each route with the ids that anyone was shown and the first few numbers. */
function listPages(routes: Route[], site: SiteMap, flags: PlantedFlag[]): RequestTemplate[] {
  const readable = routes.filter(
    (route) => isHttpRoute(route) && ['GET', 'ALL'].includes(route.method) && !isCatchAll(route.path),
  );
  const guessed = readable
    .flatMap((route) => requestsFor({ ...route, method: 'GET' }, site))
    .flatMap((request) =>
      request.values.flatMap(({ name }, slot) => {
        const ids = [name, ...(/id$/i.test(name) ? ['id', '_id'] : [])].flatMap((key) => site.examples.get(key) ?? []);
        return [...new Set([...ids, ...FIRST_IDS])].map((value) => ({
          ...request,
          values: request.values.map((each, index) => (index === slot ? { ...each, value } : each)),
        }));
      }),
    );
  const paths = new Set([...site.paths, ...guessed.map((request) => buildRequest(request).path)]);
  // A flag's owner is shown it in links and in JSON. An address made from those would only have it echoed.
  const finder = new Masker(flags.map(({ value }) => value));
  const carriesFlag = (path: string) => [path, path.toLowerCase()].some((text) => finder.mask(text) !== text);
  return [...paths]
    .filter((path) => !looksDestructive(path) && !carriesFlag(path))
    .slice(0, MAX_PAGES)
    .map(pageRequest);
}

/** Opens every page as every visitor, and looks for flags that are not that visitor's. */
export async function findLeaks(
  sessions: Session[],
  routes: Route[],
  site: SiteMap,
  flags: PlantedFlag[],
): Promise<Proof[]> {
  const proofs = new Map<string, Proof>();
  for (const request of flags.length > 0 ? listPages(routes, site, flags) : []) {
    const path = request.path.replace(/\?.*/s, '');
    const place =
      routes.find((route) => !isCatchAll(route.path) && matchPath(route.path, path))?.path ?? path.replace(/\d+/g, '0');
    for (const viewer of sessions) {
      const probe = await viewer.send(request);
      for (const flag of flags) {
        const key = JSON.stringify([place, flag.name]);
        if (proofs.has(key) || (flag.owner && flag.owner === viewer.name) || !holdsFlag(probe, flag)) continue;
        const control = await sendControl(request, flag, viewer, sessions);
        proofs.set(key, recordLeak(request, flag, viewer, { control, probe }));
      }
    }
  }
  return [...proofs.values()];
}
