import type { Finding } from '../core/finding.ts';
import type { ProofTarget } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import type { Snapshot } from '../core/snapshot.ts';
import type { SiteMap } from './crawl.ts';
import { targetsOfFinding } from './finding-targets.ts';
import { readHints } from './hints.ts';
import { placeOf } from './web/requests.ts';

/** Which findings lay claim to each input of the app. */
export class Claims {
  private readonly targets = new Map<Finding, ProofTarget[]>();
  /** A rule is listed once for each of its findings. */
  private readonly rules = new Map<string, string[]>();

  static async of(findings: Finding[], snapshot: Snapshot, routes: Route[], site: SiteMap): Promise<Claims> {
    const claims = new Claims();
    for (const finding of findings) {
      const targets = targetsOfFinding(finding, await readHints(finding, snapshot), routes, site);
      claims.targets.set(finding, targets);
      for (const target of new Map(targets.map((each) => [placeOf(each), each])).values())
        claims.add(finding.rule, target);
    }
    return claims;
  }

  add(rule: string, target: ProofTarget): void {
    this.rules.set(placeOf(target), [...this.rulesAt(target), rule]);
  }

  rulesAt(target: ProofTarget): string[] {
    return this.rules.get(placeOf(target)) ?? [];
  }

  count(rule: string, target: ProofTarget): number {
    return this.rulesAt(target).filter((each) => each === rule).length;
  }

  /** Those that it has to itself come first. */
  targetsOf(finding: Finding): ProofTarget[] {
    const { rule } = finding;
    return (this.targets.get(finding) ?? []).toSorted((a, b) => this.count(rule, a) - this.count(rule, b));
  }
}
