import { secretRule, traceOf } from '../rules/rules.ts';
import type { Trace } from '../types.ts';
import type { Secret } from './secret.ts';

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
    const [[line, column], [endLine, endColumn]] = [advanceTo(start), advanceTo(end)];
    const location = { file, line, column, endLine, endColumn };
    const what = name ? `The ${kind} in ${name}` : `This ${kind}`;
    return [
      {
        ...traceOf(secretRule),
        severity,
        message: `${what} is written into the repository. ${secretRule.impact}`,
        location,
        scope: name ?? kind,
        sink: kind,
        sources: [kind],
        steps: [{ kind: 'sink', note: `${what} is written here. Its value is masked.`, location }],
      },
    ];
  });
}
