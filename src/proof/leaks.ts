import type { Proof, RequestTemplate } from '../core/proof.ts';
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

/** The flag is new for this deployment and no request holds it, so seeing it is the proof. */
export function recordLeak(
  request: RequestTemplate,
  flag: PlantedFlag,
  viewer: Session,
  control: Sent,
  probe: Sent,
): Proof {
  const who = viewer.name ? `The test login "${viewer.name}"` : 'A visitor with no login';
  const whose = flag.owner ? `only "${flag.owner}" may see` : 'no visitor may see';
  const summary = `${who} was shown the flag "${flag.name}", which ${whose}.`;
  const target = { request, login: viewer.name, flag: flag.name };
  return recordProof(viewer.client.app, ruleOf(flag), target, control, { summary, probe });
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
        proofs.set(key, recordLeak(request, flag, viewer, await sendControl(request, flag, viewer, sessions), probe));
      }
    }
  }
  return [...proofs.values()];
}
