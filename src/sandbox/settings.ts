import { delimiter, isAbsolute } from 'node:path';
import { packagePath } from '../core/package-root.ts';
import { type Registries, readRegistries } from './registries.ts';
import { type BoxLimits, SandboxError } from './sandbox.ts';

export interface SandboxLimits extends BoxLimits {
  logMb: number;
  /** For the install, and for each later step that prepares the app. */
  installSeconds: number;
  startSeconds: number;
  /** From the moment that the app is ready. */
  runSeconds: number;
}

/** The operator's choices, as plain data that can be sent to a process with no environment. */
export interface SandboxSettings {
  limits: SandboxLimits;
  registries: Registries;
  /** More folders of programs, shown read-only. */
  programFolders: string[];
  /** Never shown, even if they lie inside a folder of programs. */
  hiddenFolders: string[];
}

type Environment = Record<string, string | undefined>;

function wholeNumber(env: Environment, name: string, fallback: number): number {
  const typed = env[name]?.trim();
  if (!typed) return fallback;
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new SandboxError(`${name} must be a whole number from 1 to 999999, not "${typed}".`);
}

/** Reads the `SANDBOX_*` variables, and throws a `SandboxError` for a bad one. Pass the data folder as hidden. */
export async function readSandboxSettings(env: Environment, hiddenFolders: string[] = []): Promise<SandboxSettings> {
  const limits = {
    memoryMb: wholeNumber(env, 'SANDBOX_MEMORY_MB', 2048),
    processes: wholeNumber(env, 'SANDBOX_PROCESSES', 512),
    diskMb: wholeNumber(env, 'SANDBOX_DISK_MB', 2048),
    logMb: wholeNumber(env, 'SANDBOX_LOG_MB', 10),
    installSeconds: wholeNumber(env, 'SANDBOX_INSTALL_SECONDS', 600),
    startSeconds: wholeNumber(env, 'SANDBOX_START_SECONDS', 90),
    runSeconds: wholeNumber(env, 'SANDBOX_RUN_SECONDS', 900),
  };
  const programFolders = (env.SANDBOX_PATHS ?? '').split(delimiter).filter(Boolean);
  const relative = programFolders.find((folder) => !isAbsolute(folder));
  if (relative) throw new SandboxError(`SANDBOX_PATHS must list absolute paths, not "${relative}".`);
  const own = [packagePath(), process.cwd(), ...(env.HOME ? [env.HOME] : [])];
  return { limits, registries: await readRegistries(env), programFolders, hiddenFolders: [...hiddenFolders, ...own] };
}
