import type { TestLogin } from '../core/deployment.ts';
import type { Finding } from '../core/finding.ts';
import type { Proof, ProofAttempt, ProofTarget } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import type { RunningApp } from '../sandbox/index.ts';
import type { SiteMap } from './crawl.ts';
import { tryLeak } from './leaks.ts';
import { looksDestructive } from './paths.ts';
import { recordProof } from './record.ts';
import { Trial } from './trial.ts';
import { IN_BROWSER, RUNS_CODE, verifiers } from './verifiers/index.ts';
import type { Chromium } from './web/browser.ts';
import { asksForLogin } from './web/client.ts';
import { placeOf } from './web/requests.ts';
import type { Session } from './web/session.ts';

const WRITING_CODE = /update|delete|remove|destroy|replace(One| into)|upsert|truncate/i;

export interface ProverSetup {
  app: RunningApp;
  logins: TestLogin[];
  /** The anonymous visitor first. */
  sessions: Session[];
  chromium?: Chromium;
  routes: Route[];
  site: SiteMap;
  /** The paths of the app's files. */
  files: string[];
}

const isTurnedAway = ({ control: { reply } }: Trial) => asksForLogin(reply) || reply.status === 403;

const namesWrite = (path: string) => looksDestructive(path) || /update|edit|save/i.test(path);

/** Without the code to go by, anything but a plain GET may write. */
function mayWriteAt({ request: { method, path } }: ProofTarget): boolean {
  return method !== 'GET' || namesWrite(path) || /set/i.test(path);
}

/** Runs verifiers against one deployment. */
export class Prover {
  constructor(readonly setup: ProverSetup) {}

  begin(rule: string, target: ProofTarget, session: Session, mayWrite: boolean): Promise<Trial> {
    const { site, chromium, files } = this.setup;
    const formPage =
      target.request.method === 'GET' ? undefined : (target.request.formPage ?? site.tokenPages.get(session));
    const own = { ...target, request: { ...target.request, formPage }, login: session.name, mayWrite };
    return Trial.begin({ session, target: own, chromium }, verifiers.get(rule)?.controlValues?.(files));
  }

  async conclude(rule: string, trial: Trial): Promise<Proof | undefined> {
    const verifier = verifiers.get(rule);
    const sighting = verifier && (await trial.run(verifier));
    return sighting && recordProof(trial.app, rule, trial.setup.target, trial.control, sighting);
  }

  /** Runs one verifier at an input that someone else chose, or looks for the flag that the target names. */
  async attempt(rule: string, target: ProofTarget): Promise<Proof | undefined> {
    const { app, sessions } = this.setup;
    const session = sessions.find(({ name }) => name === target.login);
    if (!session) return undefined;
    if (target.flag === undefined)
      return this.conclude(rule, await this.begin(rule, target, session, mayWriteAt(target)));
    const flag = app.flags.find(({ name }) => name === target.flag);
    return flag && (await tryLeak(target, flag, session, sessions)).proof;
  }

  async proveFinding(finding: Finding, targets: ProofTarget[]): Promise<Proof | ProofAttempt> {
    const { rule, steps } = finding;
    const { sessions, chromium } = this.setup;
    const notTried = (reason: string): ProofAttempt => ({ outcome: 'not_tried', reason });
    if (!verifiers.has(rule)) return notTried('No verifier covers this rule.');
    if (verifiers.get(rule)?.needsChromium && !chromium) return notTried('Its verifier needs Chromium.');
    if (targets.length === 0) return notTried('No HTTP route and parameter are known to lead to it.');

    const codeWrites = steps.some(({ excerpt }) => excerpt.lines.some((line) => WRITING_CODE.test(line)));
    let reason: string | undefined;
    for (const target of targets) {
      const { method, path } = target.request;
      const mayWrite = codeWrites || ['PUT', 'PATCH', 'DELETE'].includes(method) || namesWrite(path);
      for (const session of sessions) {
        const trial = await this.begin(rule, target, session, mayWrite);
        const proof = await this.conclude(rule, trial);
        if (proof) return proof;
        const { status } = trial.control.reply;
        if (!isTurnedAway(trial))
          reason ??= `No probe had an effect at ${placeOf(target)}. The control got ${status || 'no answer'}.`;
      }
    }
    if (reason) return { outcome: 'not_confirmed', reason };
    return notTried(
      `The app turned away ${sessions.length > 1 ? 'every test login' : 'a visitor with no login. Add a test login'}.`,
    );
  }

  /** Tries every verifier at an input, but for rules that a finding there already stands for. */
  async sweep(target: ProofTarget, knownRules: string[]): Promise<Proof[]> {
    if (knownRules.some((rule) => RUNS_CODE.includes(rule))) return [];
    const proofs: Proof[] = [];
    const session = await this.firstAdmitted(target);
    for (const [rule, { needsChromium }] of verifiers) {
      if (!session || knownRules.includes(rule) || IN_BROWSER.includes(rule) || (needsChromium && !this.setup.chromium))
        continue;
      const proof = await this.conclude(rule, await this.begin(rule, target, session, mayWriteAt(target)));
      if (proof) proofs.push(proof);
      if (proof && RUNS_CODE.includes(rule)) break;
    }
    return proofs;
  }

  /** A test login sees at least what a stranger does. */
  private async firstAdmitted(target: ProofTarget): Promise<Session | undefined> {
    const [anonymous, ...logins] = this.setup.sessions;
    for (const session of [...logins, ...(anonymous ? [anonymous] : [])]) {
      if (!isTurnedAway(await this.begin('', target, session, true))) return session;
    }
    return undefined;
  }
}
