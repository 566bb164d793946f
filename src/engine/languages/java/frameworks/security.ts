import { Op } from '../../../ir/ir.ts';
import { UNKNOWN_TEXT } from '../../../link/constants.ts';
import type { Linked } from '../../../link/link.ts';
import type { Adapter, Endpoint } from '../../../routes/adapter.ts';
import { type Annotation, constantName, elementValues, itemsOf } from './declared.ts';

const GUARD = /^(Secured|DenyAll|ServletSecurity|Requires\w+|Anonymous\w*)$|Auth|Role|Permi|Login|Admin/;
const MATCHER = /^((request|ant|mvc|path)Matchers|any(Request|Exchange))$/;
const DECISION = /^(permitAll|denyAll|anonymous|(fullyA|a)uthenticated|has(Any)?(Role|Authority)|access)$/;
/** Stands for every way of saying that anyone may call a route. */
const OPEN = 'allowAnyone';

/** The annotations that say who may call a route. An app may write its own, so their names decide. */
export function guardsIn(linked: Linked, annotations: Annotation[]): string[] {
  const names = annotations
    .filter(({ name }) => GUARD.test(name))
    .map((annotation) => {
      const [rule] = elementValues(linked, annotation, 'value');
      const isOpen = annotation.name === 'PermitAll' || (rule && /^permitAll/.test(linked.constants.text(rule)));
      return isOpen ? OPEN : annotation.name;
    });
  return [...new Set(names)];
}

/** One line of Spring Security's list, such as `requestMatchers("/admin/**").hasRole("ADMIN")`. */
interface AccessRule {
  method?: string;
  /** With none, it covers every request. */
  patterns?: string[];
  guard: string;
}

function matchesSegments(pattern: string[], path: string[]): boolean {
  const rest = pattern.indexOf('**');
  if (rest < 0 ? pattern.length !== path.length : path.length < rest) return false;
  return (rest < 0 ? pattern : pattern.slice(0, rest)).every((part, index) => {
    const [start = '', ...others] = part.replace(/\{.*\}/, '*').split('*');
    const segment = path[index] ?? '';
    return others.length === 0 ? segment === part : segment.startsWith(start) && segment.endsWith(others.at(-1) ?? '');
  });
}

function covers({ method, patterns }: AccessRule, endpoint: Endpoint): boolean {
  if (method && method !== endpoint.method) return false;
  return patterns?.some((pattern) => matchesSegments(pattern.split('/'), endpoint.path.split('/'))) ?? true;
}

function ruleAt(linked: Linked, decision: number): AccessRule[] {
  const { program, constants } = linked;
  const matcher = program.operand(decision, 1);
  if (program.op(matcher) !== Op.Call || !MATCHER.test(program.nameOf(matcher))) return [];
  const given = program.arguments(matcher).flatMap((value) => itemsOf(linked, constants.origin(value)));
  const method = given.map((value) => constantName(program, value)).find((name) => /^[A-Z]{3,7}$/.test(name ?? ''));
  const texts = given.map((value) => constants.text(value)).filter((text) => !text.includes(UNKNOWN_TEXT));
  const roles = program.arguments(decision).flatMap((value) => constants.likely(value) ?? []);
  const name = program.nameOf(decision);
  const guard = /^(permitAll|anonymous)$/.test(name) ? OPEN : roles.length > 0 ? `${name}(${roles.join(', ')})` : name;
  return [{ method, patterns: given.length > (method ? 1 : 0) ? texts : undefined, guard }];
}

function accessRules(linked: Linked): AccessRule[] {
  const { program } = linked;
  const rules: AccessRule[] = [];
  for (let value = 0; value < program.size; value++)
    if (program.op(value) === Op.Call && DECISION.test(program.nameOf(value))) rules.push(...ruleAt(linked, value));
  return rules;
}

/** Spring Security gives each request the first rule that matches it. */
export function securityAdapter(): Adapter {
  let rules: AccessRule[] | undefined;
  return {
    refine(linked, endpoint) {
      rules ??= accessRules(linked);
      const rule = rules.find((each) => covers(each, endpoint));
      return [rule ? { ...endpoint, guards: [...new Set([rule.guard, ...endpoint.guards])] } : endpoint];
    },
  };
}
