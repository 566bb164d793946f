import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import type { Snapshot } from '../../core/snapshot.ts';
import { defaultLimits, type Limits, type ReadOptions } from '../limits.ts';
import { SourceError } from '../source-error.ts';
import { type AddressPolicy, httpsOnly } from './address-policy.ts';
import { type GitContext, GitFailure, runGit, userEnvironment } from './command.ts';
import { startGuardProxy } from './guard-proxy.ts';
import { snapshotCommit } from './tree.ts';
import { checkBranchName, checkGitUrl, parseGitUrl } from './url.ts';

export interface FetchOptions extends ReadOptions, AddressPolicy {
  /** A branch or tag. Without one, the repository's default branch. */
  branch?: string;
  /** For a URL that this machine's own user typed: any https address, with their git credentials and proxy. */
  asLocalUser?: boolean;
}

const passedVariables = ['PATH', 'SYSTEMROOT', 'GIT_EXEC_PATH', 'GIT_SSL_CAINFO', 'GIT_SSL_CAPATH'];

/** With no home and no config, a stranger's URL is never offered the operator's credentials. */
export function bareEnvironment(): NodeJS.ProcessEnv {
  const passed = Object.fromEntries(passedVariables.map((name) => [name, process.env[name]]));
  return { ...passed, HOME: devNull, GIT_CONFIG_NOSYSTEM: '1' };
}

export function reach(proxyUrl: string | undefined): Pick<GitContext, 'env' | 'settings'> {
  if (proxyUrl === undefined) return { env: { ...userEnvironment(), GIT_ALLOW_PROTOCOL: 'https' } };
  return {
    env: { ...bareEnvironment(), GIT_ALLOW_PROTOCOL: 'https:http' },
    settings: [`http.proxy=${proxyUrl}`],
  };
}

export function explain({ message }: GitFailure, branch: string | undefined): SourceError {
  if (/Remote branch .* not found/.test(message)) {
    return new SourceError('ref_not_found', `The repository has no branch named ${branch}.`);
  }
  if (/not found|could not read (Username|Password)|Authentication failed|error: 40[134]|not valid:/.test(message)) {
    return new SourceError('repository_not_found', 'No git repository was found at that URL, or it is private.');
  }
  // Lines from the remote are left out: only git's own verdict is passed on.
  const verdict = message.split('\n').findLast((line) => line.startsWith('fatal: ')) ?? 'fatal: git gave no reason';
  const cause = verdict.replace(/^fatal: (unable to access '.*?': )?/, '');
  return new SourceError('fetch_failed', `The repository couldn't be fetched: ${cause}`);
}

async function cloneAndRead(git: GitContext, url: string, branch: string | undefined, workDir: string, limits: Limits) {
  const choice = branch === undefined ? [] : [`--branch=${branch}`];
  await runGit(git, ['clone', '--quiet', '--bare', '--depth=1', '--no-tags', '--template=', ...choice, '--', url, '.']);
  const local = { ...git, env: { ...git.env, GIT_DIR: git.cwd, GIT_ALLOW_PROTOCOL: 'none' } };
  const commit = await runGit(local, ['rev-parse', '--verify', 'HEAD^{commit}']).catch((error) => {
    if (!(error instanceof GitFailure)) throw error;
    throw new SourceError('ref_not_found', 'The repository is empty, or has no default branch.');
  });
  const name = branch ?? (await runGit(local, ['branch', '--show-current']));
  return { ...(await snapshotCommit(local, commit, workDir, limits)), ...(name && { branch: name }) };
}

/** Fetches the newest commit of a branch, and stores its files below `workDir`, which the caller removes. */
export async function fetchGit(text: string, workDir: string, options: FetchOptions = {}): Promise<Snapshot> {
  const { branch, asLocalUser } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const url = asLocalUser ? parseGitUrl(text).href : await checkGitUrl(text, options);
  if (asLocalUser && !url.startsWith('https:')) throw httpsOnly();
  if (branch !== undefined) checkBranchName(branch);

  await mkdir(workDir, { recursive: true });
  const cwd = await mkdtemp(resolve(workDir, 'clone-'));
  const proxy = asLocalUser ? undefined : await startGuardProxy(options, limits);
  const deadline = new AbortController();
  const timer = setTimeout(() => {
    deadline.abort(new SourceError('fetch_timed_out', `The fetch was stopped after ${limits.fetchSeconds} seconds.`));
  }, limits.fetchSeconds * 1000);
  const signal = AbortSignal.any(
    [options.signal, deadline.signal, proxy?.refused].filter((each) => each !== undefined),
  );
  try {
    return await cloneAndRead({ cwd, signal, ...reach(proxy?.url) }, url, branch, workDir, limits);
  } catch (error) {
    throw error instanceof GitFailure ? explain(error, branch) : error;
  } finally {
    clearTimeout(timer);
    proxy?.close();
    await rm(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}
