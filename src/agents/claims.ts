import { hasLine } from '../core/diff.ts';
import type { Finding, Location, Severity } from '../core/finding.ts';
import type { Route } from '../core/route.ts';
import type { Rule } from '../core/rule.ts';

/** What a specialist filed. Its places exist; its words are untrusted, masked and clipped. */
export interface Claim {
  rule: Rule;
  severity: Severity;
  explanation: string;
  location: Location;
  related: { location: Location; note: string }[];
  route?: Route;
}

export interface UpheldClaim extends Claim {
  verdict: string;
}

const NEAR_IN_FILE = 2;
const NEAR_IN_ROUTE = 10;

/** A route lacks its check once, whichever line a model points at, and whichever of these two names it uses. */
export const isAboutAccess = (rule: string) => rule === 'missing-access-control' || rule === 'broken-object-access';

export function isSameFlaw(a: Claim, b: Claim): boolean {
  const isAccess = isAboutAccess(a.rule.id) && isAboutAccess(b.rule.id);
  if (a.location.file !== b.location.file || (a.rule !== b.rule && !isAccess)) return false;
  const distance = Math.abs(a.location.line - b.location.line);
  if (distance === 0) return true;
  if (a.route !== b.route) return false;
  return a.route ? isAccess || distance <= NEAR_IN_ROUTE : distance <= NEAR_IN_FILE;
}

/** Another layer's finding of the same class, whose path runs through the claim's line. */
export function knownAs({ rule, location: { file, line } }: Claim, known: readonly Finding[]): Finding | undefined {
  return known.find(
    (finding) =>
      (finding.rule === rule.id || rule.cwes.includes(finding.cwe)) &&
      [finding, ...finding.steps].some(
        ({ location }) => location.file === file && hasLine([[location.line, location.endLine]], line),
      ),
  );
}
