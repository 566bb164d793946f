import { readFileSync } from 'node:fs';
import { packagePath } from '../core/package-root.ts';
import type { Rule } from '../core/rule.ts';

export const specialities = ['access', 'accounts', 'logic', 'injection'] as const;
export type Speciality = (typeof specialities)[number];

/** Flaws that take judgement. Agents may also file under the engine's rules, which are the `injection` speciality's. */
export const agentRules: readonly (Rule & { speciality: Speciality })[] = [
  {
    id: 'missing-access-control',
    title: 'Missing access control',
    cwes: [862, 306, 285],
    severity: 'high',
    impact: 'Someone can do this without the sign-in or the role that it should need.',
    speciality: 'access',
  },
  {
    id: 'broken-object-access',
    title: "Access to another user's record",
    cwes: [639, 863],
    severity: 'high',
    impact: "Someone can read or change another user's or tenant's record by naming it.",
    speciality: 'access',
  },
  {
    id: 'sensitive-data-exposure',
    title: 'Sensitive data in a reply',
    cwes: [200],
    severity: 'medium',
    impact: "A reply holds data that its caller shouldn't see.",
    speciality: 'access',
  },
  {
    id: 'missing-csrf-protection',
    title: 'Cross-site request forgery',
    cwes: [352],
    severity: 'medium',
    impact: "Another site can make a signed-in user's browser do this.",
    speciality: 'access',
  },
  {
    id: 'broken-authentication',
    title: 'Broken sign-in or session',
    cwes: [287, 384, 347],
    severity: 'high',
    impact: 'Someone can be taken for another user without their credentials.',
    speciality: 'accounts',
  },
  {
    id: 'weak-account-recovery',
    title: 'Weak password reset',
    cwes: [640],
    severity: 'high',
    impact: "Someone can take over another user's account through its recovery.",
    speciality: 'accounts',
  },
  {
    id: 'business-logic-flaw',
    title: 'Business rule can be bypassed',
    cwes: [840, 841],
    severity: 'medium',
    impact: 'A caller can get an outcome that the app is meant to forbid.',
    speciality: 'logic',
  },
  {
    id: 'race-condition',
    title: 'Race between a check and its use',
    cwes: [362, 367],
    severity: 'medium',
    impact: 'Requests sent together can all pass a check that only one should pass.',
    speciality: 'logic',
  },
];

/** Markdown: the flaw, then the fix. Undefined for another layer's rule. */
export function agentRuleHelp(id: string): string | undefined {
  if (!agentRules.some((rule) => rule.id === id)) return undefined;
  return readFileSync(packagePath('src', 'agents', 'help', `${id}.md`), 'utf8');
}
