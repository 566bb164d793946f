import { asLiteral, knownOfMatch } from '../../../taint/patterns.ts';
import { HARMLESS } from '../../../taint/taint.ts';

export interface RoutePath {
  /** With each parameter as `:name`. */
  path: string;
  /** For each parameter, what its converter or its pattern makes it harmless for. */
  parameters: Map<string, number>;
}

const SCALAR_CONVERTER = /^(int|float|uuid|slug|any\b.*)$/;

const knownOfPattern = (pattern: string) => knownOfMatch(asLiteral(`^(?:${pattern})$`));

/** Reads `<int:id>`, `{id}`, `{id:int}` and `{id:\d+}`. */
export function parseRoute(written: string): RoutePath {
  const parameters = new Map<string, number>();
  const path = written.replace(
    /<(?:([^<>]+):)?(\w+)>|\{(\w+)(?::((?:[^{}]|\{[^{}]*\})*))?\}/g,
    (_, before = '', angled, braced, after = '') => {
      const known = /^\w*$/.test(after) ? 0 : knownOfPattern(after);
      parameters.set(angled ?? braced, SCALAR_CONVERTER.test(before || after) ? HARMLESS : known);
      return `:${angled ?? braced}`;
    },
  );
  return { path, parameters };
}

/** Writes a regular expression for a path in the form that `parseRoute` reads. A group with no name takes its number. */
export function fromPattern(pattern: string): string {
  let position = 0;
  return pattern
    .replace(/^\^|(\$|\\Z)$/g, '')
    .replace(
      /\((?:\?P<(\w+)>|(?!\?))((?:\\.|\[[^\]]*\]|\([^()]*\)|[^()])*)\)|\\(\W)|(?<=\/)\?$/g,
      (_, name, inner, escaped) => (inner === undefined ? (escaped ?? '') : `{${name ?? position++}:(?:${inner})}`),
    );
}
