import type { DeclaredInput } from '../../../routes/adapter.ts';
import { kindSet } from '../../../rules/kinds.ts';
import { asLiteral, knownOfMatch } from '../../../taint/patterns.ts';

/** What a route's pattern for a parameter shows of it. Without one, it is any text with no slash. */
function knownOfRequirement(pattern: string | undefined): number {
  return pattern === undefined ? kindSet('path', 'ssrf') : knownOfMatch(asLiteral(pattern), 'both');
}

export function pathInput(value: number, name: string, pattern: string | undefined): DeclaredInput {
  return { value, fields: [], in: 'path', name, shape: 'string', clears: knownOfRequirement(pattern) };
}
