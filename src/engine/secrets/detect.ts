import { findCredentials } from './credentials.ts';
import { type Secret, textKindOf } from './secret.ts';
import { findTokens } from './tokens.ts';

/** The secrets in a text, in order. Those that overlap become one, which the surest of them describes. */
export function detectSecrets(text: string, path?: string): Secret[] {
  const credentials = findCredentials(text, textKindOf(path));
  const all = [...findTokens(text), ...credentials].sort((a, b) => a.start - b.start);
  const merged: Secret[] = [];
  for (const secret of all) {
    const last = merged.at(-1);
    if (!last || secret.start >= last.end) merged.push(secret);
    else {
      const { kind, severity } = last.severity ? last : secret;
      Object.assign(last, { kind, severity, name: last.name ?? secret.name, end: Math.max(last.end, secret.end) });
    }
  }
  return merged;
}
