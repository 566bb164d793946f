import type { AgentsReport, ReviewTarget } from '../core/agents.ts';
import type { Claim } from './claims.ts';
import type { Task } from './plan.ts';
import type { Work } from './roles.ts';
import { agentRules, type Speciality } from './rules.ts';
import type { Subject } from './subject.ts';
import type { Target } from './targets.ts';

function rulesOf(specialities: readonly Speciality[], { rules }: Subject): string[] {
  const specialityOf = (id: string) => agentRules.find((rule) => rule.id === id)?.speciality ?? 'injection';
  return rules.map(({ id }) => id).filter((id) => specialities.includes(specialityOf(id)));
}

/** For each file and speciality, what the specialists that finished saw of it. */
function listExamined(subject: Subject, works: Work[]): AgentsReport['examined'] {
  const entries = new Map<string, { file: string; task: Task; lines: Set<number>; routes: string[] }>();
  for (const { task, seen, finished } of works.filter((work) => work.finished.size > 0)) {
    const unfinished = task.targets.filter((target) => !finished.has(target));
    for (const [file, lines] of seen.linesByFile) {
      const key = `${task.specialities}:${file}`;
      const entry = entries.get(key) ?? { file, task, lines: new Set(), routes: [] };
      entries.set(key, entry);
      entry.routes.push(...[...finished].flatMap(({ name }) => name.route ?? []));
      const skipped = unfinished.filter((target) => target.file === file).map((target) => target.lines);
      for (const line of lines) if (!skipped.some(([from, to]) => from <= line && line <= to)) entry.lines.add(line);
    }
  }
  return [...entries.values()].map(({ file, task, lines, routes }) => ({
    file,
    routes,
    // In the review of a change, an older flaw isn't filed even when it is seen.
    whole: !subject.diff && lines.size >= (subject.code.lines(file)?.length ?? 0),
    rules: subject.diff ? [] : rulesOf(task.specialities, subject),
  }));
}

/** A target is reviewed once each specialist that was to have it has finished it, and its claims are decided. */
export function describeCoverage(
  subject: Subject,
  { targets, tasks, works, undecided }: { targets: Target[]; tasks: Task[]; works: Work[]; undecided: Claim[] },
): Pick<AgentsReport, 'reviewed' | 'notReviewed' | 'examined' | 'unvalidated'> {
  const finishedBy = new Map(works.map(({ task, finished }) => [task, finished]));
  const isFinished = new Map<Target, boolean>();
  for (const task of tasks) {
    for (const target of task.targets) {
      isFinished.set(target, (isFinished.get(target) ?? true) && (finishedBy.get(task)?.has(target) ?? false));
    }
  }
  const isOpen = (target: Target) =>
    !isFinished.get(target) ||
    undecided.some(({ route, location }) => (target.route ? route === target.route : location.file === target.file));
  const open = new Set<ReviewTarget>(targets.filter(isOpen).map(({ name }) => name));
  return {
    reviewed: [...new Set(targets.map(({ name }) => name))].filter((name) => !open.has(name)),
    notReviewed: [...open],
    examined: listExamined(subject, works),
    unvalidated: undecided.map(({ rule, location: { file, line } }) => ({ rule: rule.id, file, line })),
  };
}
