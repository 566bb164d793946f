import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import type { SnapshotFile } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';

const SNIFFED_BYTES = 4096;
const SMALL_FILE_BYTES = 65_536;
const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|webm|pdf|zip|gz|wasm)$/i;

/** The text that a file starts with. Undefined if it is binary. */
export function readHead({ diskPath }: SnapshotFile, length: number): string | undefined {
  const descriptor = openSync(diskPath, 'r');
  try {
    const head = Buffer.alloc(length);
    return decodeText(head.subarray(0, readSync(descriptor, head)));
  } finally {
    closeSync(descriptor);
  }
}

/** Any file's text. Undefined if it is binary, and null if it is too large. */
export function readTextFile(file: SnapshotFile, maxBytes: number): string | undefined | null {
  if (MEDIA.test(file.path)) return undefined;
  if (file.size > SMALL_FILE_BYTES && readHead(file, SNIFFED_BYTES) === undefined) return undefined;
  return file.size > maxBytes ? null : decodeText(readFileSync(file.diskPath));
}
