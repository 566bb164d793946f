import { closeSync, constants, openSync, readFileSync } from 'node:fs';
import type { LineRange } from '../core/diff.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { decodeText } from '../core/text.ts';

/** Files that exist to hold secrets. Masking knows patterns, so these aren't sent at all. */
const SECRET_FILE =
  /(^|\/)(\.env(\.[^/]*)?|[^/]*\.(env|pem|key|p12|pfx|jks|keystore|tfvars|tfstate)|\.(envrc|npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)|id_(rsa|dsa|ecdsa|ed25519)|credentials(\.json)?|secrets?\.(json|ya?ml|toml))$/i;
const MASK = '********';
const MAX_LINE = 1000;
const MAX_FILE_BYTES = 4 * 1024 * 1024;

export function holdsSecrets(path: string): boolean {
  return SECRET_FILE.test(path);
}

/** Gives every mask one width. `masked` is `text` with a star for each hidden character. */
export function hideLengths(text: string, masked: string): string {
  return masked.replace(/\*+/g, (stars, at) => (text.startsWith(stars, at) ? stars : MASK));
}

/** A folder is scanned in place, so a file may have become a link since it was listed. */
function readOwnBytes(diskPath: string): Buffer {
  const descriptor = openSync(diskPath, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** All that agents can see: the snapshot's text, masked. A path is a key in its list, and never reaches the disk. */
export class Code {
  private readonly diskPaths: Map<string, string>;
  private readonly cache = new Map<string, string[] | undefined>();

  constructor(
    { files }: Snapshot,
    private readonly mask: (text: string, path?: string) => string,
    isIgnored: (path: string) => boolean,
  ) {
    const shown = files.filter(({ path, size }) => size <= MAX_FILE_BYTES && !holdsSecrets(path) && !isIgnored(path));
    this.diskPaths = new Map(shown.map(({ path, diskPath }) => [path, diskPath]));
  }

  get paths(): string[] {
    return [...this.diskPaths.keys()];
  }

  /** Undefined unless it is a text file that agents may read. */
  lines(path: string): string[] | undefined {
    const diskPath = this.diskPaths.get(path);
    if (diskPath && !this.cache.has(path)) this.cache.set(path, this.load(path, diskPath));
    return this.cache.get(path);
  }

  /** A path as a model wrote it. Throws what the model should be told. */
  open(typed: string): { file: string; lines: string[] } {
    const file = typed.normalize('NFC').replace(/^\.\//, '');
    const lines = this.lines(file);
    if (lines) return { file, lines };
    throw new Error('There is no such file that you may read. Paths start at the root of the repository.');
  }

  /** Numbered lines, as many as fit. `last` is the last that did. */
  show(file: string, [first, wanted]: LineRange, maxBytes: number): { text: string; last: number } {
    const rows: string[] = [];
    let bytes = 0;
    for (const text of this.lines(file)?.slice(first - 1, wanted) ?? []) {
      const row = `${first + rows.length}| ${text.length > MAX_LINE ? `${text.slice(0, MAX_LINE)}…` : text}`;
      bytes += Buffer.byteLength(row) + 1;
      if (bytes > maxBytes && rows.length > 0) break;
      rows.push(row);
    }
    return { text: rows.join('\n'), last: first + rows.length - 1 };
  }

  private load(path: string, diskPath: string): string[] | undefined {
    let text: string | undefined;
    try {
      text = decodeText(readOwnBytes(diskPath));
    } catch {
      return undefined;
    }
    return text === undefined ? undefined : this.mask(text, path).replace(/\n$/, '').split('\n');
  }
}

/** The lines that one agent has been shown. */
export class Seen {
  readonly linesByFile = new Map<string, Set<number>>();

  add(file: string, [first, last]: LineRange): void {
    const lines = this.linesByFile.get(file) ?? new Set();
    for (let line = first; line <= last; line++) lines.add(line);
    this.linesByFile.set(file, lines);
  }

  firstMissing(file: string, [first, last]: LineRange): number | undefined {
    for (let line = first; line <= last; line++) if (!this.linesByFile.get(file)?.has(line)) return line;
    return undefined;
  }
}
