import type Stripe from 'stripe';
import type { Reversal } from '../../platform/database/billing-tables.ts';

/** A bank's inquiry, whose statuses start with `warning_`, moves no money. */
function stageOfDispute({ status, balance_transactions }: Stripe.Dispute): Reversal['stage'] {
  if (status === 'won') return 'undone';
  if (status === 'prevented') return balance_transactions.some(({ amount }) => amount < 0) ? 'taken' : 'asked';
  return status.startsWith('warning_') ? 'asked' : 'taken';
}

export function ofDispute(dispute: Stripe.Dispute): Reversal {
  return { id: dispute.id, kind: 'dispute', cents: dispute.amount, stage: stageOfDispute(dispute) };
}

export function ofRefund({ id, amount, status }: Stripe.Refund): Reversal {
  return {
    id,
    kind: 'refund',
    cents: amount,
    stage: status === 'failed' || status === 'canceled' ? 'undone' : 'taken',
  };
}

export function ofCharge({ id, amount_refunded }: Stripe.Charge): Reversal {
  return { id, kind: 'refunded_so_far', cents: amount_refunded ?? 0, stage: 'taken' };
}

const STAGES: Reversal['stage'][] = ['asked', 'taken', 'undone'];

/** Each only ever moves forward, so a late event or a slow reply can't undo a newer one. */
export function mergeReversals(reversals: Reversal[]): Reversal[] {
  const byId = new Map<string, Reversal>();
  for (const next of reversals) {
    const known = byId.get(next.id) ?? next;
    const { stage } = STAGES.indexOf(next.stage) > STAGES.indexOf(known.stage) ? next : known;
    byId.set(next.id, { ...next, cents: Math.max(known.cents, next.cents), stage });
  }
  return [...byId.values()];
}

/** What the payer has been given back and still has, in cents with tax. */
export function reversedCents(reversals: Reversal[]): { refunded: number; disputed: number } {
  const sum = (kind: Reversal['kind'], stage: Reversal['stage']) =>
    reversals.reduce((total, each) => (each.kind === kind && each.stage === stage ? total + each.cents : total), 0);
  // A charge's running total may include refunds that we haven't seen, and those that failed later.
  const refunded = Math.max(sum('refund', 'taken'), sum('refunded_so_far', 'taken') - sum('refund', 'undone'));
  return { refunded, disputed: sum('dispute', 'taken') };
}
