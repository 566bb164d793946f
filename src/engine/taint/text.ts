import { kindSet } from '../rules/kinds.ts';
import { changed, Known, learn, Mark, type Taint } from './taint.ts';

const HOST_IS_FIXED = kindSet('ssrf', 'redirect', 'script-url');
const START = Known.isRooted | Known.lacksDoubleSlash;

/** What a URL's start settles, whatever follows it. */
export function settledByPrefix(prefix: string): number {
  if (/[?#]|[^/\\:]\/|^\/[^/\\]/.test(prefix)) return HOST_IS_FIXED;
  if (prefix === '/') return Known.isRooted;
  return /^(?!javascript|data)([a-z]+:|\/)/i.test(prefix) ? kindSet('script-url') : 0;
}

/** The taint of a text that has input after a prefix, which may be empty or partly unknown. */
export function afterPrefix(taint: Taint, prefix: string): Taint | undefined {
  if (taint.shape === 'prototype') return undefined;
  const marks = (taint.marks & ~Mark.json) | Mark.embedded;
  if (prefix === '') return changed(taint, { shape: 'string', marks });
  const moved = changed(taint, { shape: 'string', marks, cleared: taint.cleared & ~START });
  return learn(moved, settledByPrefix(taint.cleared & Known.isRooted && prefix !== '/' ? `${prefix}/` : prefix));
}
