import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { codeOf } from '../../core/errors.ts';

const KEPT_ERROR_CHARACTERS = 2000;

// A repository's own config can name programs to run. Settings on the command line outrank it.
const inertSettings = ['core.hooksPath=/dev/null', 'core.fsmonitor=false', 'gc.auto=0', 'maintenance.auto=false'];

export interface GitContext {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Each is `name=value`. */
  settings?: string[];
  signal?: AbortSignal;
}

/** Git ran and failed. The message is the end of what it printed. */
export class GitFailure extends Error {}

/** The user's environment, without the variables by which a calling hook points git at its own repository. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const locating = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !locating.test(name)));
}

/** Runs git and yields its output. It can reach no remote unless `env` has `GIT_ALLOW_PROTOCOL`. */
export async function* streamGit(context: GitContext, args: string[], input = ''): AsyncGenerator<Buffer> {
  const { cwd, env, settings = [], signal } = context;
  signal?.throwIfAborted();
  const git = spawn('git', [...[...inertSettings, ...settings].flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    env: { GIT_ALLOW_PROTOCOL: 'none', ...env, LC_ALL: 'C', GIT_TERMINAL_PROMPT: '0', GIT_NO_REPLACE_OBJECTS: '1' },
    // Its own process group, so that its helpers stop with it.
    detached: process.platform !== 'win32',
  });
  await once(git, 'spawn').catch((error) => {
    throw codeOf(error) === 'ENOENT' ? new Error("git isn't installed, or isn't on the PATH.") : error;
  });

  const closed = once(git, 'close');
  const stop = () => {
    if (git.exitCode !== null || git.signalCode !== null || git.pid === undefined) return;
    try {
      process.kill(-git.pid, 'SIGKILL');
    } catch {
      git.kill('SIGKILL');
    }
  };
  let printed = '';
  git.stderr.setEncoding('utf8').on('data', (text) => {
    printed = (printed + text).slice(-KEPT_ERROR_CHARACTERS);
  });
  // If git exits before reading its input, its exit code tells why.
  git.stdin.on('error', () => {}).end(input);
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    yield* git.stdout;
    const [exitCode] = await closed;
    signal?.throwIfAborted();
    if (exitCode !== 0) throw new GitFailure(printed.trim());
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
    git.stdout.destroy();
    await closed;
  }
}

/** Runs git and returns its output, without the last line end. */
export async function runGit(context: GitContext, args: string[]): Promise<string> {
  const chunks: Buffer[] = [];
  for await (const chunk of streamGit(context, args)) chunks.push(chunk);
  return Buffer.concat(chunks).toString().replace(/\n$/, '');
}
