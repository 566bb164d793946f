import type { DismissalKind } from '../../contract/index.ts';
import type { Dismissal } from '../../scans/dismissals.ts';

const KIND = /^(false[ _-]alarm|accepted[ _-]risk|test[ _-]code)(?: until ([^\s:,]+)[\s:,]*|\s*:\s*|$)(.*)/i;

/** Reads a reason such as `accepted risk until 2030-01-31: Behind the VPN`. Any other is kept whole, with no kind. */
export function parseDismissal(words: string): Pick<Dismissal, 'kind' | 'reason' | 'expires_at'> | { problem: string } {
  const [, name, day, reason] = KIND.exec(words) ?? [];
  if (!name) return { kind: null, reason: words, expires_at: null };
  const kind = name.toLowerCase().replace(/[ -]/, '_') as DismissalKind;
  if (!day) return { kind, reason: reason || words, expires_at: null };

  if (kind !== 'accepted_risk') return { problem: 'Only an accepted risk can have an end date.' };
  const end = new Date(`${day}T00:00:00Z`);
  if (!(end.getTime() > Date.now()) || !end.toISOString().startsWith(`${day}T`)) {
    return { problem: 'The date after `until` must be in the future, and written as YYYY-MM-DD.' };
  }
  return { kind, reason: reason || words, expires_at: end };
}
