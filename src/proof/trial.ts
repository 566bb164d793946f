import type { ProofTarget, RequestTemplate } from '../core/proof.ts';
import type { RunningApp } from '../sandbox/index.ts';
import type { Chromium, Tab } from './web/browser.ts';
import { asksForLogin, isAccepted } from './web/client.ts';
import type { Payload } from './web/requests.ts';
import type { Sent, Session } from './web/session.ts';

/** No answer, too many requests, and service unavailable. */
const UNANSWERED = [0, 429, 503];
const MAX_SILENCES = 3;

/** An effect of a marker that echoing it can't explain. */
export interface Sighting {
  summary: string;
  probe: Sent;
  /** The same probe with a false condition. */
  contrast?: Sent;
  /** The requests that prepared the probe. */
  before?: Sent[];
  screenshot?: string;
}

/** One probe with a fresh marker. */
export type Technique = () => Promise<Sighting | undefined>;

export interface Verifier {
  needsChromium?: boolean;
  /** Ordinary values to try as the control, if the app refuses the target's own. */
  controlValues?(files: string[]): string[];
  techniques(trial: Trial): Technique[];
}

export interface TrialSetup {
  session: Session;
  target: ProofTarget;
  chromium?: Chromium;
}

/** One verifier at one input, as one visitor. */
export class Trial {
  readonly app: RunningApp;
  readonly input: RequestTemplate['values'][number];
  /** Probes that got no answer, or were told to come back later. They show nothing either way. */
  unanswered = 0;
  private silences = 0;

  private constructor(
    readonly setup: TrialSetup,
    readonly control: Sent,
  ) {
    const { request, slot = -1 } = setup.target;
    this.app = setup.session.client.app;
    this.input = request.values[slot] ?? { in: 'query', name: '', value: '' };
  }

  /** Sends the control. The trial's target then holds the value that the app took best. */
  static async begin(setup: TrialSetup, otherValues: string[] = []): Promise<Trial> {
    const { session, target } = setup;
    const first = new Trial(setup, await session.send(target.request));
    if (isAccepted(first.control.reply) || asksForLogin(first.control.reply)) return first;
    for (const value of otherValues) {
      const values = target.request.values.map((each, index) =>
        index === target.slot ? { in: each.in, name: each.name, value } : each,
      );
      const request = { ...target.request, values };
      const control = await session.send(request);
      if (isAccepted(control.reply)) return new Trial({ ...setup, target: { ...target, request } }, control);
    }
    return first;
  }

  /** `others` replaces more of the request's values, by their index. */
  async send(payload: Payload, others: Record<number, Payload> = {}): Promise<Sent> {
    const { session, target } = this.setup;
    const sent = await session.send(target.request, { ...others, [target.slot ?? -1]: payload });
    if (UNANSWERED.includes(sent.reply.status)) this.unanswered++;
    this.silences = sent.reply.timedOut ? this.silences + 1 : 0;
    return sent;
  }

  /** Opens the request in Chromium. `watch` sets up its listeners first, and gives what to run afterwards. */
  async open<Result>(payload: string, watch: (tab: Tab) => () => Promise<Result>): Promise<Result | undefined> {
    const { session, target, chromium } = this.setup;
    const { request } = await session.prepare(target.request, { [target.slot ?? -1]: payload });
    return chromium?.withTab(session, async (tab) => {
      const conclude = watch(tab);
      if (!(await tab.visit(request))) this.unanswered++;
      return conclude();
    });
  }

  /** Whether the probe's reply holds a text that the control's lacks. */
  shows(sent: Sent, text: string): boolean {
    const holds = ({ reply, landing }: Sent) =>
      [reply.body, reply.headers.location, landing?.body].some((part) => part?.includes(text));
    return holds(sent) && !holds(this.control);
  }

  /** A technique counts only if it works twice, with two markers. */
  async run(verifier: Verifier): Promise<Sighting | undefined> {
    for (const technique of verifier.techniques(this)) {
      if (this.silences >= MAX_SILENCES) return undefined;
      const sighting = (await technique()) && (await technique());
      if (sighting) return sighting;
    }
    return undefined;
  }
}
