import type { TestLogin } from '../core/deployment.ts';
import { messageOf } from '../core/errors.ts';
import type { Finding } from '../core/finding.ts';
import type { Proof, ProofAttempt, ProofReport, StoredProof } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { RunningApp } from '../sandbox/index.ts';
import { Claims } from './claims.ts';
import { crawl, SiteMap } from './crawl.ts';
import { changesState, findLeaks } from './leaks.ts';
import { type LoginTools, signIn } from './logins.ts';
import { isHttpRoute, looksDestructive, placeholdersOf, plainPath } from './paths.ts';
import { Prover } from './prover.ts';
import { replayProof, toReplay } from './replay.ts';
import { allTargets } from './targets.ts';
import { verifiers } from './verifiers/index.ts';
import { Chromium } from './web/browser.ts';
import { AppClient } from './web/client.ts';
import { placeOf } from './web/requests.ts';
import { Session } from './web/session.ts';

const MAX_REASON_LENGTH = 500;

/** Filled in as the work goes, so that what was shown stands even if the app then dies. */
export interface ProofResults {
  report: ProofReport;
  outcomes: Map<Finding, Proof | ProofAttempt>;
  /** Flaws that no finding of the engine stands for. */
  discoveries: Proof[];
  /** Why the layer didn't finish. */
  failures: string[];
}

export interface Examination {
  app: RunningApp;
  logins: TestLogin[];
  findings: Finding[];
  /** Findings that were set aside. They aren't tried, and aren't found again. */
  ignored: Finding[];
  routes: Route[];
  snapshot: Snapshot;
  stored: StoredProof[];
  /** How long to spend on inputs that no finding names. */
  sweepSeconds: number;
  /** Stop once the logins have been tried. */
  deployOnly?: boolean;
  /** The only rules that will be tried, if they are known. Chromium is started only if it has a use. */
  onlyRules?: string[];
  onProgress(done: number, total: number): void;
}

export function reasonFor(error: unknown, app: RunningApp): string {
  return app.masker.mask(messageOf(error)).split('\n')[0]?.slice(0, MAX_REASON_LENGTH) ?? '';
}

async function signInAll({ app, logins }: Examination, tools: LoginTools, results: ProofResults): Promise<Session[]> {
  const sessions = [new Session(tools.client)];
  for (const login of logins) {
    const { name } = login;
    try {
      sessions.push(await signIn(login, tools));
      results.report.logins.push({ folder: app.folder, name });
    } catch (error) {
      app.ended.throwIfAborted();
      const failure = reasonFor(error, app);
      results.report.logins.push({ folder: app.folder, name, failure });
      results.failures.push(`The test login "${name}" failed. ${failure}`);
    }
  }
  for (const { name, owner } of app.flags) {
    if (!owner || logins.some((login) => login.name === owner)) continue;
    results.failures.push(`The flag "${name}" belongs to "${owner}", but no test login has that name.`);
  }
  return sessions;
}

/** Those that leave the data as it was seeded go first. */
function replayOrder({ target }: Proof): number {
  if (target.flag === undefined) return 1;
  return changesState(target) ? 2 : 0;
}

/** A request can't tell which of several calls obeyed it, so such a proof becomes a finding of its own. */
async function proveFinding(finding: Finding, prover: Prover, claims: Claims, results: ProofResults): Promise<void> {
  const { outcomes, discoveries } = results;
  const outcome = await prover.proveFinding(finding, claims.targetsOf(finding));
  const rivals = 'probe' in outcome ? claims.count(finding.rule, outcome.target) : 0;
  if (!('probe' in outcome) || rivals === 1) {
    outcomes.set(finding, outcome);
    return;
  }
  const place = placeOf(outcome.target);
  const reason = `${place} is confirmed as a finding of its own: it reaches ${rivals} such calls, and any of them may be the cause.`;
  outcomes.set(finding, { outcome: 'not_confirmed', reason });
  if (!discoveries.some(({ rule, target }) => rule === finding.rule && placeOf(target) === place))
    discoveries.push(outcome);
}

async function runChecks(examination: Examination, prover: Prover, results: ProofResults): Promise<void> {
  const { app, findings, ignored, snapshot, stored, routes, sweepSeconds, onProgress } = examination;
  const { sessions, site } = prover.setup;
  const { report, outcomes, discoveries } = results;
  const inputs = allTargets(routes, site);
  let done = 0;
  const advance = () => onProgress(done++, stored.length + findings.length + inputs.length);
  advance();
  report.inputsLeft += inputs.length;

  // Leaks come first, while the data is as it was seeded.
  discoveries.push(...(await findLeaks(sessions, routes, site, app.flags)));
  for (const each of stored.toSorted((a, b) => replayOrder(a.proof) - replayOrder(b.proof))) {
    report.replays.push(toReplay(each, await replayProof(each.proof, prover)));
    advance();
  }
  const claims = await Claims.of([...findings, ...ignored], snapshot, routes, site);
  for (const finding of findings) {
    if (!('probe' in (outcomes.get(finding) ?? {}))) await proveFinding(finding, prover, claims, results);
    advance();
  }

  const stopAt = Date.now() + sweepSeconds * 1000;
  for (const [tried, target] of inputs.entries()) {
    if (Date.now() >= stopAt || app.isWornOut()) {
      const cause = app.isWornOut() ? 'The app crashed too often.' : 'Time ran out. Raise SANDBOX_RUN_SECONDS.';
      const left = inputs.length - tried;
      results.failures.push(
        `${left} of the ${inputs.length} inputs of ${app.folder || 'the app'} went untried. ${cause}`,
      );
      return;
    }
    for (const proof of await prover.sweep(target, claims.rulesAt(target))) {
      discoveries.push(proof);
      claims.add(proof.rule, target);
    }
    report.inputsTried++;
    report.inputsLeft--;
    advance();
  }
}

/** Signs in, crawls, and runs every check against one app. The prover that it gives works until the app stops. */
export async function examine(examination: Examination, results: ProofResults): Promise<Prover> {
  const { app, routes, logins, snapshot } = examination;
  const files = snapshot.files.map(({ path }) => path).filter((path) => path.startsWith(app.folder));
  const client = new AppClient(app);
  const tools = await app.openTools();
  const needsChromium =
    logins.some(({ type }) => type === 'form') ||
    (examination.onlyRules?.some((rule) => verifiers.get(rule)?.needsChromium) ?? true);
  const chromium = needsChromium
    ? await Chromium.launch(tools).catch((error) => {
        app.ended.throwIfAborted();
        results.failures.push(reasonFor(error, app));
        return undefined;
      })
    : undefined;
  const pages = routes
    .filter((route) => isHttpRoute(route) && ['GET', 'ALL'].includes(route.method))
    .filter(({ path }) => placeholdersOf(path).length === 0 && !looksDestructive(path))
    .map(({ path }) => plainPath(path));

  const site = new SiteMap(pages);
  try {
    const sessions = await signInAll(examination, { client, tools, chromium, pages }, results);
    const prover = new Prover({ app, logins, sessions, chromium, routes, site, files });
    if (examination.deployOnly) return prover;
    const starts = ['/', ...logins.flatMap(({ check }) => check ?? []), ...pages];
    for (const session of sessions) await crawl(site, session, starts, chromium);
    await runChecks(examination, prover, results);
    return prover;
  } finally {
    results.report.pagesCrawled += site.paths.size;
    results.report.requestsSent += client.requestsSent;
  }
}
