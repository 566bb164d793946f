import { findCredentials } from './credentials.ts';
import { type Secret, textKindOf, type UsedKey } from './secret.ts';
import { findTokens } from './tokens.ts';
import { Strength, strengthOf } from './values.ts';

const SHORTEST_PLAIN_KEY = 12;

/** A short, plain word is left out: to hide it everywhere would hide ordinary code too. */
function inUse(text: string, keys: UsedKey[]): Secret[] {
  return keys.flatMap(({ start: opening, end: closing, name }): Secret[] => {
    const [start, end] = [opening + text.slice(opening, closing).search(/["'`]/) + 1, closing - 1];
    const strength = start > opening ? strengthOf(text.slice(start, end)) : Strength.none;
    const isDistinctive = strength >= Strength.mixed || (strength > Strength.none && end - start >= SHORTEST_PLAIN_KEY);
    return isDistinctive
      ? [{ start, end, kind: 'key', name, severity: strength >= Strength.mixed ? 'high' : 'medium' }]
      : [];
  });
}

/** The secrets in a text, in order. Those that overlap become one, which the surest of them describes. */
export function detectSecrets(text: string, path?: string, keys: UsedKey[] = []): Secret[] {
  const credentials = findCredentials(text, textKindOf(path));
  const all = [...findTokens(text), ...credentials, ...inUse(text, keys)].sort((a, b) => a.start - b.start);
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
