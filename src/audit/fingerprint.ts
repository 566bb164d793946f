import { createHash } from 'node:crypto';

/** Raise it whenever the same code would hash differently. Stored findings are then matched as if they had moved. */
export const FINGERPRINT_VERSION = 'v1';

interface Identity {
  rule: string;
  file: string;
  scope: string;
  sink: string;
}

/** Gives `version:hash:occurrence`. Call it in line order: the occurrence tells identical calls in one scope apart. */
export function createFingerprinter(): (identity: Identity) => string {
  const occurrences = new Map<string, number>();
  return ({ rule, file, scope, sink }) => {
    const digest = createHash('sha256').update(JSON.stringify([rule, file, scope, sink]));
    const hash = digest.digest('hex').slice(0, 32);
    const occurrence = (occurrences.get(hash) ?? 0) + 1;
    occurrences.set(hash, occurrence);
    return `${FINGERPRINT_VERSION}:${hash}:${occurrence}`;
  };
}

/** Findings with the same `stem` are identical calls in one scope. */
export function splitFingerprint(fingerprint: string): { stem: string; occurrence: string } {
  const [version, hash, occurrence = ''] = fingerprint.split(':');
  return { stem: `${version}:${hash}`, occurrence };
}
