import type { AgentsReport, ReviewTarget } from '../../core/agents.ts';
import type { StoredReview } from '../../platform/database/agent-tables.ts';

const toTarget = ({ route, file }: ReviewTarget) => ({ route: route ?? null, file });

export function toStoredReview({ reviewed, notReviewed, unvalidated, refuted }: AgentsReport): StoredReview {
  return {
    reviewed: reviewed.map(toTarget),
    not_reviewed: notReviewed.map(toTarget),
    unvalidated: unvalidated.length,
    refuted,
  };
}
