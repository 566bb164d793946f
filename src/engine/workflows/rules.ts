import type { Rule } from '../../core/rule.ts';

export const workflowRules = {
  injection: {
    id: 'workflow-injection',
    title: 'Injection in a workflow',
    cwes: [94, 78],
    severity: 'high',
    impact: "An outsider can run their own commands in this job, with the job's token and secrets.",
  },
  checkout: {
    id: 'untrusted-checkout',
    title: "Pull request's code in a privileged workflow",
    cwes: [829],
    severity: 'high',
    impact: "Anyone who opens a pull request can put their code in a job that has the repository's token and secrets.",
  },
} satisfies Record<string, Rule>;
