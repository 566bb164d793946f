import type { Finding } from '../../core/finding.ts';
import { fixCheckLabels, fixStatusLabels } from '../../core/patch.ts';
import { printableLine } from '../../core/terminal.ts';
import { indented, type Paint } from './text-style.ts';

const statusColours = { passed: 'green', failed: 'red', not_run: 'yellow' } as const;

function paintLine(line: string, paint: Paint): string {
  const shown = line.split('\t').map(printableLine).join('\t');
  if (/^(---|\+\+\+|@@) /.test(line)) return paint('dim', shown);
  return line.startsWith('+') ? paint('green', shown) : line.startsWith('-') ? paint('red', shown) : shown;
}

export function describePatch({ patch }: Finding, paint: Paint): string[] {
  if (!patch) return [];
  const body = [
    printableLine(patch.summary),
    ...patch.diff.split(/\r?\n/).map((line) => paintLine(line, paint)),
    ...(patch.masked ? ['The diff hides a secret, so make this change by hand.'] : []),
    ...patch.checks.map(({ name, status, detail }) => {
      const label = `${paint(statusColours[status], fixStatusLabels[status])}: ${fixCheckLabels[name]}.`;
      return status === 'passed' ? label : `${label} ${printableLine(detail)}`;
    }),
  ];
  return ['', `${paint('bold', 'Patch')} (written by a model: read it before you apply it)`, ...indented(body, 2)];
}
