import { setImmediate as breathe } from 'node:timers/promises';
import type { SkippedFile } from '../../core/coverage.ts';
import { codeOf } from '../../core/errors.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { readTextFile } from '../read/text-file.ts';
import type { EngineInput, Trace } from '../types.ts';
import { detectSecrets } from './detect.ts';
import { distinctiveValues, hiderOf, type Mask, maskSecrets } from './mask.ts';
import type { UsedKey } from './secret.ts';
import { secretTraces } from './traces.ts';

const MAX_MEGABYTES = 16;
const FILES_PER_BREATH = 200;
const LOCK_FILE = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$|\.(lock|map|svg)$/;
const SETTINGS_FILE = /(^|\/)\.env|\.(env|ya?ml|json|toml|ini|cfg|conf|properties|xml|pem|key)$/;

interface SecretScan {
  traces: Trace[];
  skipped: SkippedFile[];
  /** Those that are distinctive enough to hide anywhere. */
  values: string[];
  /** Hides the values that were found, in any text. */
  hide: (text: string) => string;
  mask: Mask;
}

/** Looks for secrets in every text file, whatever its language. */
export async function scanSecrets({
  snapshot,
  leaveOut,
  signal,
  keys = [],
}: Pick<EngineInput, 'snapshot' | 'leaveOut' | 'signal'> & { keys?: UsedKey[] }): Promise<SecretScan> {
  const traces: Trace[][] = [];
  const values: string[][] = [];
  const skipped: SkippedFile[] = [];
  for (const [index, file] of snapshot.files.entries()) {
    if (index % FILES_PER_BREATH === 0) await breathe(undefined, { signal });
    const { path } = file;
    const reason = leaveOut?.(path);
    // Listed, so that a secret in it isn't taken for fixed.
    if (reason === 'ignored' && SETTINGS_FILE.test(path)) skipped.push({ path, reason });
    if (reason || LOCK_FILE.test(path)) continue;
    try {
      const text = readTextFile(file, MAX_MEGABYTES * 1024 * 1024);
      if (text === null) skipped.push({ path, reason: 'too_large', detail: `The limit is ${MAX_MEGABYTES} MB.` });
      if (!text) continue;
      const secrets = detectSecrets(
        text,
        path,
        keys.filter((key) => key.path === path),
      );
      if (secrets.length === 0) continue;
      traces.push(secretTraces(path, text, secrets));
      values.push(distinctiveValues(text, secrets));
    } catch (error) {
      skipped.push({
        path,
        reason: codeOf(error) ? 'unreadable' : 'engine_error',
        detail: codeOf(error) ?? String(error),
      });
    }
  }
  const hide = hiderOf(values.flat());
  return {
    traces: traces.flat(),
    skipped,
    values: values.flat(),
    hide,
    mask: (text, path) => hide(maskSecrets(text, path)),
  };
}

const scans = new WeakMap<Snapshot, Promise<SecretScan>>();

/** Here no file is left out, since a running app or an agent may show any of them. */
const scanAll = (snapshot: Snapshot) => {
  const scan = scans.get(snapshot) ?? scanSecrets({ snapshot });
  scans.set(snapshot, scan);
  return scan;
};

/** As `maskSecrets`, but it also hides a value that only another file of the snapshot shows to be a secret. */
export async function maskerFor(snapshot: Snapshot): Promise<Mask> {
  return (await scanAll(snapshot)).mask;
}

export async function secretValuesIn(snapshot: Snapshot): Promise<string[]> {
  return (await scanAll(snapshot)).values;
}
