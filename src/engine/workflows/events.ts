import { type Expression, expansionsIn, parseExpression } from './expressions.ts';

/** `text` is written by an outsider, and `head` names their code. */
export type InputKind = 'text' | 'head';

const PULL = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment'];
const COMMENT = ['issue_comment', 'pull_request_review_comment', 'discussion_comment', 'commit_comment'];
const COMMIT = 'message author.name author.email committer.name committer.email';
const under = (prefix: string, names: string) => names.split(' ').map((name) => `github.${prefix}${name}`.split('.'));

const inputs: [kind: InputKind, events: string[], paths: string[][]][] = [
  ['text', ['issues', 'issue_comment'], under('event.issue.', 'title body')],
  ['text', ['discussion', 'discussion_comment'], under('event.discussion.', 'title body')],
  ['text', COMMENT, under('event.comment.', 'body path diff_hunk')],
  ['text', [...PULL, ...COMMENT, 'issues', 'discussion'], under('event.changes.', 'title.from body.from')],
  ['text', ['pull_request_review'], under('event.review.', 'body')],
  ['text', ['gollum'], under('event.pages.*.', 'page_name title')],
  ['text', ['fork'], under('event.forkee.', 'description homepage')],
  ['text', ['pull_request', 'pull_request_target'], under('', 'head_ref')],
  ['text', PULL, under('event.pull_request.', 'title body head.ref head.label')],
  ['text', PULL, under('event.pull_request.head.repo.', 'default_branch description homepage')],
  ['text', ['push'], [...under('event.head_commit.', COMMIT), ...under('event.commits.*.', COMMIT)]],
  ['text', ['merge_group'], under('event.merge_group.head_commit.', COMMIT)],
  ['text', ['workflow_run'], under('event.workflow_run.head_commit.', COMMIT)],
  [
    'text',
    ['workflow_run'],
    under('event.workflow_run.', 'head_branch display_title head_repository.description pull_requests.*.head.ref'),
  ],
  ['head', ['pull_request_target'], under('', 'head_ref')],
  ['head', PULL, under('event.pull_request.', 'head.sha head.ref head.repo.full_name merge_commit_sha')],
  [
    'head',
    ['workflow_run'],
    under('event.workflow_run.', 'head_sha head_branch head_commit.id head_repository.full_name'),
  ],
  ['head', ['workflow_run'], under('event.workflow_run.pull_requests.*.head.', 'sha ref')],
];

/** An outsider can start these, and the job then has the repository's secrets and a token that may write. */
export const privilegedEvents = [
  'pull_request_target',
  'workflow_run',
  'issues',
  'issue_comment',
  'discussion',
  'discussion_comment',
  'commit_comment',
  'gollum',
  'fork',
];

/** What an action or a reusable workflow may be run for, when its caller is elsewhere. */
export const allEvents = [...new Set(inputs.flatMap(([, events]) => events))];

/** The outsiders' data at a path of the `github` context. With `isWhole`, also that in the fields below it. */
export function inputsAt(path: string[], isWhole: boolean): { kind: InputKind; events: string[] }[] {
  const fits = (known: string[]) =>
    (isWhole ? path.length <= known.length : path.length === known.length) &&
    path.every((name, index) => name === known[index] || name === '*');
  return inputs.filter(([, , paths]) => paths.some(fits)).map(([kind, events]) => ({ kind, events }));
}

const textOf = (part: Expression | undefined): string => {
  if (part?.type === 'call') return `${part.name}(${part.args.map(textOf).join(',')})`;
  return part?.type === 'path' ? part.path.join('.') : `'${part?.value}'`;
};

const HEAD_REPOSITORY = /\.(head\.repo|head_repository)\.(full_name|id|owner\.login)$/;
const PERSON = /^github\.(actor|triggering_actor)$|\.(user|sender)\.login$|\.author_association$/;
const OUTSIDER = /'[^']*\b(none|contributor|first_time\w+)\b/;

/** What a condition is for an outsider's event, if that is known. */
function outcomeOf(condition: Expression, event: string): boolean | undefined {
  if (condition.type !== 'call') return textOf(condition).endsWith('.fork') || undefined;
  const { name, args } = condition;
  const not = (outcome?: boolean) => (outcome === undefined ? undefined : !outcome);
  if (name === '!') return not(args[0] && outcomeOf(args[0], event));
  if (name === '&&' || name === '||') {
    const outcomes = args.map((each) => outcomeOf(each, event));
    const decisive = name === '||';
    return outcomes.includes(decisive) ? decisive : outcomes.includes(undefined) ? undefined : !decisive;
  }
  if (name === '!=') return not(outcomeOf({ ...condition, name: '==' }, event));

  const sides = args.map(textOf);
  const has = (pattern: RegExp) => sides.some((side) => pattern.test(side));
  if (name === 'contains') return PERSON.test(sides[1] ?? '') && !has(OUTSIDER) ? false : undefined;
  if (name !== '==') return undefined;
  if (sides.includes('github.event_name') && has(/^'/)) return sides.includes(`'${event}'`);
  if (has(/\.workflow_run\.event$/) && has(/^'(push|schedule|release|workflow_dispatch)'$/)) return false;
  if (has(/\.fork$/) && has(/^'(true|false)'$/)) return sides.includes("'true'");
  if (has(HEAD_REPOSITORY)) return false;
  return has(PERSON) && has(/^'|^github\.repository_owner$/) && !has(OUTSIDER) ? false : undefined;
}

/** The events for which an outsider can get past an `if`. */
export function eventsPast(condition: string | undefined, events: string[]): string[] {
  if (!condition) return events;
  const [first] = expansionsIn(condition);
  // With other text around an expansion, the condition is a string, which is always true.
  if (first && (first.start > 0 || first.end < condition.length)) return events;
  const expression = parseExpression(first?.code ?? condition);
  return events.filter((event) => outcomeOf(expression, event) !== false);
}
