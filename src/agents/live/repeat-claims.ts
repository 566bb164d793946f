import type { Proof } from '../../core/proof.ts';
import { type FreshCopy, onFreshCopy } from '../../proof/index.ts';
import { type Claim, needsOwnCopy } from './proof-tools.ts';

/**
 * Repeats what agents showed, on copies that they never touched and whose flags they never saw. So nothing counts that
 * came from an echo, from data that they planted, or from what they did as a flag's owner.
 */
export async function repeatClaims(
  claims: Claim[],
  copy: FreshCopy,
  folder: string,
): Promise<{ proofs: Proof[]; failures: string[] }> {
  // Leaks come first, while the data is as it was seeded.
  const together = claims
    .filter((claim) => !needsOwnCopy(claim))
    .toSorted((a, b) => Number(!a.target.flag) - Number(!b.target.flag));
  const batches = [together, ...claims.filter(needsOwnCopy).map((claim) => [claim])];
  const proofs: Proof[] = [];
  for (const batch of batches.filter(({ length }) => length > 0)) {
    const ran = await onFreshCopy(copy, { folder, rules: batch.map(({ rule }) => rule) }, async (prover) => {
      for (const { rule, target } of batch) {
        const proof = await prover.attempt(rule, target);
        if (proof) proofs.push(proof);
      }
    });
    if ('failure' in ran)
      return { proofs, failures: [`What the agents showed couldn't be repeated on a fresh copy. ${ran.failure}`] };
  }
  return { proofs, failures: [] };
}
