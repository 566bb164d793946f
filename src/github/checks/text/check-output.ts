import type { CheckConclusion } from '../../../contract/index.ts';
import type { Subject } from '../subject.ts';
import { ignoresAwaitingApproval, verdictOf } from '../verdict.ts';
import { type Annotation, annotationOf, shownOpenFindings } from './finding.ts';
import { MAX_ANNOTATIONS, summaryOf, titleOf } from './summary.ts';

/** The identifiers come back in webhooks, also from checks that earlier releases posted. */
export const buttons = {
  approveCommit: {
    identifier: 'approve_commit',
    label: 'Approve this commit',
    description: 'Trust it for agents and deployments',
  },
  approveIgnores: {
    identifier: 'approve_ignores',
    label: 'Approve ignores',
    description: 'Let the added ignores take effect',
  },
};

export interface CheckOutput {
  conclusion: CheckConclusion | null;
  title: string;
  summary: string;
  detailsUrl?: string;
  actions: (typeof buttons.approveCommit)[];
  annotations: Annotation[];
}

/** For a commit that is no longer any change's head. */
export const abandoned: CheckOutput = {
  conclusion: 'cancelled',
  title: 'The scan was cancelled',
  summary: "This commit wasn't checked: a newer one replaced it, or its project was deleted.",
  actions: [],
  annotations: [],
};

export function checkOutputOf(subject: Subject): CheckOutput {
  const verdict = verdictOf(subject);
  const needsApproval = subject.change.origin !== 'member' && !subject.approval;
  return {
    conclusion: verdict.conclusion,
    title: titleOf(subject, verdict),
    summary: summaryOf(subject, verdict),
    detailsUrl: subject.scanUrl,
    actions: [
      ...(needsApproval ? [buttons.approveCommit] : []),
      ...(ignoresAwaitingApproval(subject).length > 0 ? [buttons.approveIgnores] : []),
    ],
    annotations: shownOpenFindings(subject).slice(0, MAX_ANNOTATIONS).map(annotationOf),
  };
}
