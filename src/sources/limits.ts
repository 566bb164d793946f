import { SourceError } from './source-error.ts';

const MB = 1024 ** 2;
const GB = 1024 ** 3;

export interface Limits {
  /** The size of a zip, or of what a git server sends. */
  sentBytes: number;
  inflatedBytes: number;
  /** Files and folders. */
  entries: number;
  fetchSeconds: number;
}

export const defaultLimits: Limits = {
  sentBytes: 500 * MB,
  inflatedBytes: 2 * GB,
  entries: 200_000,
  fetchSeconds: 600,
};

export interface ReadOptions {
  signal?: AbortSignal;
  limits?: Partial<Limits>;
}

type Subject = 'zip' | 'repository';

function formatBytes(bytes: number): string {
  if (bytes % GB === 0) return `${bytes / GB} GB`;
  return bytes % MB === 0 ? `${bytes / MB} MB` : `${bytes} bytes`;
}

export function sentTooMuch(subject: Subject, { sentBytes }: Limits): SourceError {
  return new SourceError('too_large', `The ${subject} is too large: the limit is ${formatBytes(sentBytes)}.`);
}

export function checkInflatedBytes(subject: Subject, bytes: number, { inflatedBytes }: Limits): void {
  if (bytes <= inflatedBytes) return;
  const limit = formatBytes(inflatedBytes);
  throw new SourceError('too_large', `The ${subject} is too large once inflated: the limit is ${limit}.`);
}

export function checkEntryCount(subject: Subject, count: number, { entries }: Limits): void {
  if (count <= entries) return;
  const limit = entries.toLocaleString('en-US');
  throw new SourceError('too_many_entries', `The ${subject} has too many entries: the limit is ${limit}.`);
}
