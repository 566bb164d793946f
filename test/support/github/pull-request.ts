import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { FakeGitHub } from './fake-github.ts';
import { type Account, nextId, type Repository } from './world.ts';

/** Null removes a file. */
export type Edits = Record<string, string | null>;

let clock = Date.parse('2026-01-01T00:00:00Z');
const tick = () => {
  clock += 1000;
  return new Date(clock).toISOString();
};

/** Commits on top of `parent`, and moves no branch. */
export function commitOn(repository: Repository, parent: string, edits: Edits) {
  repository.git('checkout', '--quiet', '--detach', parent);
  const entries = Object.entries(edits);
  for (const [path, text] of entries) if (text === null) rmSync(join(repository.root, path));
  // So that the same edits never give the same commit.
  return repository.commit({ ...Object.fromEntries(entries.filter(([, text]) => text !== null)), '.tick': tick() });
}

/** Moves a branch, and sends `push`. */
export function pushBranch(github: FakeGitHub, repository: Repository, after: string, branch = 'main') {
  repository.git('update-ref', `refs/heads/${branch}`, after);
  return github.send('push', { repository, ref: `refs/heads/${branch}`, after, deleted: false });
}

/** A pull request on the fake, and what people do to it. Each action sends its event. */
export class PullRequest {
  readonly number: number;
  readonly comments = [];
  readonly reviewComments = [];
  state = 'open';
  head: string;
  baseCommit: string;
  #updatedAt = tick();
  #mergedAt = null;

  constructor(
    readonly github: FakeGitHub,
    readonly repository: Repository,
    readonly author: Account,
    public base = 'main',
    readonly fork?: Repository,
  ) {
    this.number = repository.pulls.push(this);
    this.head = repository.git('rev-parse', `refs/heads/${base}`);
  }

  toJSON() {
    const { number, state, repository } = this;
    return {
      number,
      state,
      user: this.author,
      updated_at: this.#updatedAt,
      merged_at: this.#mergedAt,
      head: { sha: this.head, ref: `change-${number}`, repo: this.fork ?? repository },
      base: { sha: this.baseCommit, ref: this.base, repo: repository },
    };
  }

  tell(action: string, more = {}) {
    const { repository, number } = this;
    return this.github.send(`pull_request.${action}`, { repository, number, pull_request: this, ...more });
  }

  /** Sends no event. The commit is reachable only through the pull request's ref, as a fork's is. */
  moveTo(commit: string) {
    this.head = commit;
    this.baseCommit = this.repository.git('rev-parse', `refs/heads/${this.base}`);
    this.#updatedAt = tick();
    this.repository.git('update-ref', `refs/pull/${this.number}/head`, commit);
    return this;
  }

  open(edits: Edits) {
    return this.moveTo(commitOn(this.repository, this.head, edits)).tell('opened');
  }

  push(edits: Edits) {
    return this.moveTo(commitOn(this.repository, this.head, edits)).tell('synchronize');
  }

  forcePush(edits: Edits) {
    return this.moveTo(commitOn(this.repository, this.base, edits)).tell('synchronize');
  }

  changeBase(base: string) {
    const changes = { base: { ref: { from: this.base }, sha: { from: this.baseCommit } } };
    this.base = base;
    return this.moveTo(this.head).tell('edited', { changes });
  }

  setState(state: 'open' | 'closed') {
    this.state = state;
    this.#updatedAt = tick();
    return this.tell(state === 'open' ? 'reopened' : 'closed');
  }

  /** By fast-forward. */
  async merge() {
    this.#mergedAt = tick();
    await pushBranch(this.github, this.repository, this.head, this.base);
    await this.setState('closed');
  }

  comment(user: Account, body: string) {
    const comment = { id: nextId(), user, body };
    this.comments.push(comment);
    const issue = {
      number: this.number,
      pull_request: {},
      user,
      labels: [],
      state: 'open',
      locked: false,
      assignee: null,
    };
    return this.github.send('issue_comment.created', { repository: this.repository, issue, comment });
  }

  reply(user: Account, to: { id: number }, body: string) {
    const comment = { id: nextId(), user, body, in_reply_to_id: to.id };
    this.reviewComments.push(comment);
    const { repository } = this;
    return this.github.send('pull_request_review_comment.created', { repository, pull_request: this, comment });
  }

  /** As for a fork, the event names no pull request. */
  #tellOfCheck(action: string, more = {}) {
    const { id, head_sha } = this.check;
    return this.github.send(`check_run.${action}`, {
      repository: this.repository,
      check_run: { id, head_sha },
      ...more,
    });
  }

  rerun() {
    return this.#tellOfCheck('rerequested');
  }

  press(sender: Account, label: string) {
    const { identifier } = this.check.actions.find((action) => action.label === label);
    return this.#tellOfCheck('requested_action', { sender, requested_action: { identifier } });
  }

  get checks() {
    return this.repository.checkRuns.filter(({ head_sha }) => head_sha === this.head);
  }

  /** The run that GitHub would show. */
  get check() {
    return this.checks.at(-1);
  }

  get summaries() {
    return this.comments.filter(({ user, body }) => user.type === 'Bot' && body.includes('### Proofline'));
  }

  get threads() {
    return this.reviewComments.filter(({ in_reply_to_id }) => !in_reply_to_id);
  }
}
