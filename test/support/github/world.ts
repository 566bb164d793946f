import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, writeFiles } from '../files.ts';

export type Permission = 'read' | 'write' | 'admin';

export interface Account {
  id: number;
  login: string;
  type: 'User' | 'Organization' | 'Bot';
}

export interface Installation {
  id: number;
  account: Account;
  repositories: Repository[];
  suspended: boolean;
}

export const gitEnvironment = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

let lastId = 1000;
export const nextId = () => ++lastId;

/** A real git repository, made on first use. What is committed in `root` is what the fake serves. */
export class Repository {
  readonly id = nextId();
  private = true;
  archived = false;
  defaultBranch = 'main';
  /** A user who owns the repository is its admin without being listed. */
  readonly collaborators = new Map<Account, Permission>();
  readonly pulls = [];
  readonly checkRuns = [];
  #root?: string;

  constructor(
    public owner: Account,
    public name: string,
    readonly folder: string,
  ) {}

  get fullName() {
    return `${this.owner.login}/${this.name}`;
  }

  get root() {
    if (!this.#root) {
      this.#root = join(this.folder, String(this.id));
      mkdirSync(this.#root, { recursive: true });
      this.git('init', `--initial-branch=${this.defaultBranch}`);
      // As on GitHub, any commit can be fetched by its id, and without its files.
      this.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
      this.git('config', 'uploadpack.allowFilter', 'true');
    }
    return this.#root;
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
    const options = { cwd: this.root, env: gitEnvironment, encoding: 'utf8', stdio: 'pipe' } as const;
    return execFileSync('git', [...identity, ...args], options).trim();
  }

  /** Commits on the branch that is checked out, and gives the commit's id. */
  commit(changes: Files = {}) {
    writeFiles(this.root, changes);
    this.git('add', '--all', '--force');
    this.git('commit', '--allow-empty', '--message=Change');
    return this.git('rev-parse', 'HEAD');
  }

  /** Undefined for someone who can read it only because it is public. */
  permissionOf(user: Account): Permission | undefined {
    return user === this.owner ? 'admin' : this.collaborators.get(user);
  }

  toJSON() {
    return {
      id: this.id,
      name: this.name,
      full_name: this.fullName,
      owner: this.owner,
      private: this.private,
      archived: this.archived,
      default_branch: this.defaultBranch,
      pushed_at: '2026-01-01T00:00:00Z',
    };
  }
}

export function describeInstallation({ id, account, suspended }: Installation) {
  return { id, account, target_type: account.type, suspended_at: suspended ? '2026-01-01T00:00:00Z' : null };
}
