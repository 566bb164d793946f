import type { Duplex } from 'node:stream';

/** Writable folders inside every box. They live in memory, and vanish with it. */
export const WORK_DIR = '/work';
export const HOME_DIR = '/work/home';
export const APP_DIR = '/work/app';

export interface BoxLimits {
  memoryMb: number;
  /** Threads count too. */
  processes: number;
  diskMb: number;
}

export interface Command {
  /** Run by bash, which stops at the first command that fails. */
  script: string;
  cwd?: string;
  env?: Record<string, string>;
}

export interface BoxProcess {
  /** Takes its input, and gives its output and errors together. Destroying it kills the process. */
  stdio: Duplex;
  /** Never rejects. It is -1 if the box ended first. */
  exitCode: Promise<number>;
}

/** A running sandbox, with a loopback of its own and no other network. Whatever comes out of it is untrusted. */
export interface Box {
  /** Aborts once the box has ended, with a `SandboxError` that says why. */
  ended: AbortSignal;
  run(command: Command): BoxProcess;
  writeFile(path: string, content: string | Buffer, options?: { executable?: boolean }): Promise<void>;
  /** The start of a small file, or undefined if there is none. */
  readFile(path: string): Promise<string | undefined>;
  /** Connects to a port of the box's loopback. */
  connect(port: number): Promise<Duplex>;
  /** Listens on the box's loopback, and gives the port. This is the only way out of a box. */
  listen(port: number, onConnection: (connection: Duplex) => void): Promise<number>;
  /** Settles once every process in it is dead. */
  close(): Promise<void>;
}

/** A way to run untrusted code. A box dies when its signal aborts, and when this process does. */
export interface Sandbox {
  open(options: { limits: BoxLimits; signal?: AbortSignal }): Promise<Box>;
}

/** A box couldn't start, or has ended. The message is fit to show. */
export class SandboxError extends Error {}
