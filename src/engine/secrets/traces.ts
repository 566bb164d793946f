import { SECRET_RULE } from '../../core/rule.ts';
import { generalFix, secretRule } from '../rules/rules.ts';
import type { Trace } from '../types.ts';
import type { Secret } from './secret.ts';

let fix: string | undefined;

/** A finding for each secret that is worth reporting. Nothing in one is made from the value. */
export function secretTraces(file: string, text: string, secrets: Secret[]): Trace[] {
  let [line, lineStart] = [1, 0];
  const advanceTo = (offset: number): [line: number, column: number] => {
    for (let at = text.indexOf('\n', lineStart); at >= 0 && at < offset; at = text.indexOf('\n', lineStart))
      [line, lineStart] = [line + 1, at + 1];
    return [line, offset - lineStart + 1];
  };
  return secrets.flatMap(({ start, end, kind, name, severity }): Trace[] => {
    if (!severity) return [];
    fix ??= generalFix(SECRET_RULE);
    const [[line, column], [endLine, endColumn]] = [advanceTo(start), advanceTo(end)];
    const location = { file, line, column, endLine, endColumn };
    const what = name ? `The ${kind} in ${name}` : `This ${kind}`;
    return [
      {
        rule: SECRET_RULE,
        title: secretRule.title,
        severity,
        cwe: secretRule.cwes[0],
        evidence: 'traced',
        message: `${what} is written into the repository. ${secretRule.impact}`,
        fix,
        location,
        scope: name ?? kind,
        sink: kind,
        sources: [kind],
        steps: [{ kind: 'sink', note: `${what} is written here. Its value is masked.`, location }],
      },
    ];
  });
}
