import type { Exchange, Proof, Replay, StoredProof } from '../core/proof.ts';
import { crawl } from './crawl.ts';
import { holdsFlag, sendControl, tryLeak } from './leaks.ts';
import { freshSum, freshWord } from './markers.ts';
import { matchPath } from './paths.ts';
import type { Prover } from './prover.ts';
import { maskedTokensOf, withTokens } from './query-tokens.ts';
import type { Trial } from './trial.ts';
import { verifiers } from './verifiers/index.ts';
import { asksForLogin, type HttpReply, isAccepted, isRedirect, mayBeHtml } from './web/client.ts';
import { placeOf } from './web/requests.ts';
import type { Session } from './web/session.ts';

type Verdict = Pick<Replay, 'outcome' | 'reason' | 'proof'>;

const inconclusive = (reason: string): Verdict => ({ outcome: 'inconclusive', reason });
const stillOpen = (proof: Proof): Verdict => ({ outcome: 'still_open', reason: proof.summary, proof });
const FIXED: Verdict = { outcome: 'fix_verified', reason: 'The control still works, and the probe no longer does.' };

export function toReplay({ id, proof }: StoredProof, verdict: Verdict): Replay {
  return { id, rule: proof.rule, place: placeOf(proof.target), ...verdict };
}

/** Some controls never succeed, as when an app has no host to fetch from. Then the route itself must answer. */
function stillWorks(now: HttpReply, { control, target }: Proof, { setup }: Prover): boolean {
  if (isAccepted(now)) return true;
  if (control.status > 0 && control.status < 400) return false;
  const isRouted = setup.routes.some(({ path }) => matchPath(path, target.request.path));
  return [400, 422].includes(now.status) || (now.status === 404 && isRouted);
}

/** A route that has moved, or has gone from an app that answers every path with its first page, still looks fine. */
function isAnotherPage(now: HttpReply, { control }: Proof): boolean {
  if (control.status < 200 || control.status >= 300) return false;
  if (isRedirect(now)) return true;
  const [head = ''] = control.reply.split('\n\n');
  return /^content-type:.*json/m.test(head) && /html/i.test(now.headers['content-type'] ?? '');
}

/** A stored body may be clipped or masked, which only makes it differ. */
const bodyOf = ({ reply }: Exchange) => reply.split('\n\n').slice(1).join('\n\n').trim();

/** An HTML page that has changed, and that the app also gives for a path which no route has. */
async function isCatchAllPage({ setup, control: { reply } }: Trial, { control }: Proof): Promise<boolean> {
  if (!isAccepted(reply) || !mayBeHtml(reply) || reply.body.trim() === bodyOf(control)) return false;
  const path = `/${freshWord()}`;
  const other = await setup.session.get(path);
  const own = setup.target.request.path;
  return other.status === reply.status && other.body.replaceAll(path, own) === reply.body;
}

/** A query's probes show nothing if it matches no row. The control has shrunk, to what a value that no row has gets. */
async function hasLostItsRows(trial: Trial, { rule, control }: Proof): Promise<boolean> {
  const { body } = trial.control.reply;
  if (!rule.endsWith('sql-injection') || body.trim().length >= bodyOf(control).length) return false;
  const { value } = trial.input;
  const unknown = /^\d+$/.test(value) ? freshSum().product : freshWord();
  const { reply } = await trial.send(unknown);
  return reply.status === trial.control.reply.status && reply.body.replaceAll(unknown, value) === body;
}

/** Undefined if the app's links no longer carry a token that was masked when the proof was stored. */
async function withFreshTokens(proof: Proof, session: Session, { setup }: Prover): Promise<Proof | undefined> {
  const { site, chromium } = setup;
  if (maskedTokensOf(proof.target.request).length === 0) return proof;
  if (!site.queryTokens.has(session)) await crawl(site, session, ['/', ...site.fixedPaths], chromium);
  const tokens = [...site.queryTokens.values(), site.queryTokens.get(session) ?? []].flatMap((each) => [...each]);
  const request = withTokens(proof.target.request, new Map(tokens));
  return maskedTokensOf(request).length === 0 ? { ...proof, target: { ...proof.target, request } } : undefined;
}

async function replayLeak({ target }: Proof, viewer: Session, { setup }: Prover): Promise<Verdict> {
  const flag = viewer.client.app.flags.find(({ name }) => name === target.flag);
  if (!flag) return inconclusive(`There is no longer a flag named "${target.flag}".`);
  if (flag.owner && flag.owner === viewer.name) return inconclusive(`The flag now belongs to "${viewer.name}".`);
  const { probe, proof } = await tryLeak(target, flag, viewer, setup.sessions);
  if (proof) return stillOpen(proof);

  const control = await sendControl(target.request, flag, viewer, setup.sessions);
  const { status } = probe.reply;
  if (status === 0 || status === 429 || status >= 500) return inconclusive(`The probe got ${status || 'no answer'}.`);
  if (flag.owner)
    return holdsFlag(control, flag) ? FIXED : inconclusive(`"${flag.owner}" doesn't see the record there either.`);
  return control.reply.status > 0 && control.reply.status < 500 ? FIXED : inconclusive("The app's first page fails.");
}

/** Runs the whole verifier again, with fresh markers, so that a fix which stops only one probe isn't taken as done. */
export async function replayProof(stored: Proof, prover: Prover): Promise<Verdict> {
  const { sessions, chromium } = prover.setup;
  const session = sessions.find(({ name }) => name === stored.target.login);
  if (!session) return inconclusive(`The test login "${stored.target.login}" is gone, or failed.`);
  const proof = await withFreshTokens(stored, session, prover);
  if (!proof) return inconclusive("Its address needs a token, and none of the app's links has one.");
  const { rule, target } = proof;
  if (target.flag !== undefined) return replayLeak(proof, session, prover);
  const verifier = proof.version === 1 ? verifiers.get(rule) : undefined;
  if (!verifier) return inconclusive("This version of Proofline can't replay it.");
  if (verifier.needsChromium && !chromium) return inconclusive('Its verifier needs Chromium.');

  const trial = await prover.begin(rule, target, session, target.mayWrite ?? true);
  const fresh = await prover.conclude(rule, trial);
  if (fresh) return stillOpen(fresh);
  const { reply } = trial.control;
  if (asksForLogin(reply)) return inconclusive('The route now asks for a login, so the probe never reached it.');
  if (!stillWorks(reply, proof, prover))
    return inconclusive(`The control no longer works: it got ${reply.status || 'no answer'}.`);
  if (isAnotherPage(reply, proof) || (await isCatchAllPage(trial, proof)))
    return inconclusive('The control now gets another page, so the route may have moved.');
  if (await hasLostItsRows(trial, proof))
    return inconclusive(
      'The control no longer finds its rows, so no probe could show anything. Restore the seed data.',
    );
  if (trial.unanswered > 0) return inconclusive('Some probes got no answer, or were rate-limited.');
  // An early probe may have ended the login or broken the app, and then the later ones showed nothing.
  const { reply: after } = await session.send(trial.setup.target.request);
  if (asksForLogin(after) || after.status === 0 || after.status === 403 || after.status >= 500)
    return inconclusive(`The control stopped working during the probes: it got ${after.status || 'no answer'}.`);
  return FIXED;
}
