import { detectSecrets } from './detect.ts';
import type { Secret } from './secret.ts';
import { Strength, strengthOf } from './values.ts';

/** Hides the secrets in a text. `path` names the file that it is the whole of. */
export type Mask = (text: string, path?: string) => string;

const SHORTEST_KEY_LINE = 16;

const stars = (text: string) => text.replace(/[^\n]/g, '*');

/** The values that are distinctive enough to hide wherever else they appear. */
export function distinctiveValues(text: string, secrets: Secret[]): string[] {
  return secrets.flatMap(({ start, end, kind, severity }) => {
    const value = text.slice(start, end);
    if (kind === 'private key') return value.split(/\\n|[^\w+/=]/).filter(({ length }) => length >= SHORTEST_KEY_LINE);
    return severity === 'high' || (severity && strengthOf(value) >= Strength.mixed) ? [value] : [];
  });
}

/** Gives a function that hides exactly these values. */
export function hiderOf(values: string[]): (text: string) => string {
  const longestFirst = [...new Set(values)].filter(({ length }) => length >= 6).sort((a, b) => b.length - a.length);
  return (text) =>
    longestFirst.reduce((rest, value) => (rest.includes(value) ? rest.replaceAll(value, stars) : rest), text);
}

/** Puts a star in place of each character of each secret, so that every line and column stays. */
export const maskSecrets: Mask = (text, path) => {
  const secrets = detectSecrets(text, path);
  if (secrets.length === 0) return text;
  const parts = secrets.map(
    ({ start, end }, index) => text.slice(secrets[index - 1]?.end ?? 0, start) + stars(text.slice(start, end)),
  );
  return hiderOf(distinctiveValues(text, secrets))(parts.join('') + text.slice(secrets.at(-1)?.end));
};
