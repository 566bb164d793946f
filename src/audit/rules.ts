import { agentRuleHelp, agentRules } from '../agents/rules.ts';
import type { Rule } from '../core/rule.ts';
import { ruleHelp as engineHelp, rules as engineRules } from '../engine/index.ts';
import { leakRules } from '../proof/rules.ts';
import { dependencyRule } from './dependencies/rule.ts';

/** The rules of every layer. */
export const rules: readonly Rule[] = [...engineRules, ...leakRules, ...agentRules, dependencyRule];

/** The part of a rule's help that says how to fix it. */
export function ruleFix(id: string): string {
  return (
    ruleHelp(id)
      .split(/^## Fix\n/m)[1]
      ?.trim() ?? ''
  );
}

/** Markdown: the flaw, then the fix. Empty for a rule that we don't have. */
export function ruleHelp(id: string): string {
  const brief = [...leakRules, dependencyRule].find((rule) => rule.id === id);
  return brief ? `${brief.impact}\n\n## Fix\n\n${brief.help}\n` : (agentRuleHelp(id) ?? engineHelp(id));
}
