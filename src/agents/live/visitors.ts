import { z } from 'zod';
import type { Prover, Session } from '../../proof/index.ts';
import { Masker } from '../../sandbox/index.ts';

const SECRET_NAME = /pass|pwd|secret|token|key|pin\b|otp|code/i;

export const loginInput = z.string().max(100).optional().describe("A test login's name. Leave it out to be nobody.");

/** The app's test logins, as agents may use them: by name, and never seeing what they are made of. */
export class Visitors {
  private readonly credentials = new Masker();

  constructor(readonly prover: Prover) {}

  get names(): string[] {
    return this.prover.setup.sessions.flatMap(({ name }) => name ?? []);
  }

  session(name?: string): Session {
    const found = this.prover.setup.sessions.find((session) => session.name === (name || undefined));
    if (found) return found;
    throw new Error(`No test login has that name. There are: ${this.names.join(', ') || 'none'}.`);
  }

  holdsCredential(text: string): boolean {
    return this.currentCredentials().mask(text) !== text;
  }

  /** For whatever goes to the model. A flag shows as its name, so that the model has no value to send back. */
  hide(text: string): string {
    const { flags, masker } = this.prover.setup.app;
    const named = flags.reduce((rest, { name, value }) => rest.replaceAll(value, () => `[flag "${name}"]`), text);
    const encoded = new Masker(flags.map(({ value }) => value));
    return encoded.mask(masker.mask(this.currentCredentials().mask(named)));
  }

  /** Sessions are renewed as the work goes, so this adds to what it knew. */
  private currentCredentials(): Masker {
    const { sessions, logins, app } = this.prover.setup;
    const passwords = logins
      .flatMap((login) => (login.type === 'form' ? Object.entries(login.fields) : []))
      .filter(([name]) => SECRET_NAME.test(name))
      .map(([, value]) => value.replace(/\$\{(\w+)\}/g, (written, name) => app.variables[name] ?? written));
    this.credentials.add(...passwords, ...sessions.flatMap((session) => session.secrets()));
    return this.credentials;
  }
}
