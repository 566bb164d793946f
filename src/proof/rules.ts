import type { Rule } from '../core/rule.ts';

/** Flaws that only a running app can show. */
export const leakRules: readonly (Rule & { help: string })[] = [
  {
    id: 'flag-leak',
    title: 'Protected data is exposed',
    cwes: [200],
    severity: 'high',
    impact: 'An outsider can read data that no visitor should see.',
    help: 'Send only the fields that the caller needs, and check who the caller is before reading protected data.',
  },
  {
    id: 'record-leak',
    title: "One user can read another's record",
    cwes: [639],
    severity: 'high',
    impact: "Someone can read another user's private record.",
    help: 'Look the record up by its id and its owner together, and answer 404 when it belongs to someone else.',
  },
];
