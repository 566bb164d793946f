import { countDependencies, type DependencyCoverage } from '../../core/dependencies.ts';
import { printableLine } from '../../core/terminal.ts';
import { counted, type Paint } from './text-style.ts';

export function summariseDependencies(coverage: DependencyCoverage | undefined, paint: Paint): string[] {
  if (!coverage) return [];
  const { status, reason, packages, unpinned } = countDependencies(coverage);
  const rest = unpinned > 0 ? `, but not ${unpinned} with no exact version` : '';
  const lines =
    status === 'finished' || packages > 0 ? [`Looked up ${counted(packages, 'package')} in OSV${rest}.`] : [];
  return reason ? [...lines, paint('yellow', printableLine(reason))] : lines;
}
