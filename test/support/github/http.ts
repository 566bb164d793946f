import type { IncomingMessage } from 'node:http';
import { operationOf } from './schemas.ts';
import type { Account, Installation, Repository } from './world.ts';

/** Who a request's token stands for. */
export interface Identity {
  as: 'app' | 'installation' | 'user' | 'anyone';
  installation?: Installation;
  user?: Account;
  permissions?: Record<string, string>;
  repositoryIds?: number[];
}

export interface Call extends Identity {
  params: Record<string, string>;
  query: Record<string, string>;
  body;
  /** Set when the path has `{owner}/{repo}`. */
  repository?: Repository;
  /** The page of a list that the request asks for. It sets the Link header. */
  page<T>(items: T[]): T[];
}

/** Throw it from a handler to answer with an error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly details: object = {},
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export const notFound = () => new Refusal(404, 'Not Found');

/** `app`, `installation`, `user` or `anyone`; or a permission of an installation, such as `checks:write`. */
export type Needs = Identity['as'] | `${string}:${'read' | 'write'}`;

export function defineRoute(name: string, needs: Needs, handle: (call: Call) => unknown) {
  const pattern = new RegExp(
    `^${name.replace(/\{(\w+)\}/g, (_, key) => `(?<${key}>${/^(ref|path|branch|basehead)$/.test(key) ? '.+' : '[^/]+'})`)}$`,
  );
  return { name, needs, handle, pattern, operation: operationOf(name) };
}

export function allows({ as, permissions }: Identity, needs: Needs): boolean {
  const [permission, level] = needs.split(':');
  if (!level) return needs === 'anyone' || needs === as;
  return as === 'installation' && [level, 'write'].includes(permissions[permission]);
}

export interface Fault {
  status: number;
  message?: string;
  headers?: Record<string, string>;
  /** How many requests it hits. One by default. */
  times?: number;
  /** GitHub does the work, and only its answer is lost. */
  afterActing?: boolean;
}

export const faults = {
  serverError: { status: 502, message: 'Server Error' },
  lostAnswer: { status: 502, message: 'Server Error', afterActing: true },
  secondaryLimit: (seconds = 1): Fault => ({
    status: 403,
    message: 'You have exceeded a secondary rate limit.',
    headers: { 'retry-after': String(seconds) },
  }),
  primaryLimit: (seconds = 1): Fault => ({
    status: 429,
    message: 'API rate limit exceeded.',
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  }),
};

/** From `Bearer`, `token`, or the password of `Basic`. */
export function tokenOf({ headers }: IncomingMessage): string | undefined {
  const [scheme, value] = headers.authorization?.split(' ') ?? [];
  return scheme?.toLowerCase() === 'basic' ? Buffer.from(value, 'base64').toString().split(':')[1] : value;
}
