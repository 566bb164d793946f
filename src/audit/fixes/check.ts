import { changesOfDiff, type FileChange, PatchError } from '../../agents/fixes/changes.ts';
import { withPatchedCopy } from '../../agents/fixes/copy.ts';
import { messageOf } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import { type FixCheck, failedChecks, fixCheckNames } from '../../core/patch.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { analyse } from '../../engine/index.ts';
import type { ProofRequest } from '../../proof/index.ts';
import type { Config } from '../config/config.ts';
import { leaveOutRule, listSkipped } from '../coverage.ts';
import { buildFindings } from '../findings.ts';
import { engineChecks, type Traced } from './engine-checks.ts';

export interface FixInput {
  snapshot: Snapshot;
  /** The unpatched code's. Nothing that a patch does to it counts. */
  config: Config;
  /** A whole scan of the snapshot. */
  before: Traced;
  finding: Finding;
  cacheDir?: string;
  threads?: number;
  /** With this, the finding's proof is replayed against the patched app. */
  proof?: ProofRequest;
  signal?: AbortSignal;
}

const notRun = (name: FixCheck['name'], detail: string): FixCheck => ({ name, status: 'not_run', detail });

async function trace(snapshot: Snapshot, { config, cacheDir, threads, signal }: FixInput): Promise<Traced> {
  const leaveOut = leaveOutRule(snapshot, config);
  const result = await analyse({ snapshot, leaveOut, models: config.models, cacheDir, threads, signal });
  const coverage = { filesRead: result.filesRead, skipped: listSkipped(snapshot, result, leaveOut) };
  return { ...(await buildFindings(result.traces, snapshot, config, result.mask)), routes: result.routes, coverage };
}

async function checkProof(snapshot: Snapshot, input: FixInput, after?: Traced): Promise<FixCheck> {
  const { finding, proof: request, config, signal } = input;
  const name = 'proof_fails';
  if (!finding.proof) return notRun(name, 'The finding has no proof.');
  if (!request) return notRun(name, "The app wasn't run.");
  const { proof } = finding;
  const { onFreshCopy, replayProof } = await import('../../proof/index.ts');
  const { routes } = after ?? input.before;
  const copy = { request, snapshot, configured: config.deployments, routes, signal };
  const ran = await onFreshCopy(copy, { folder: proof.folder, rules: [proof.rule] }, (prover) =>
    replayProof(proof, prover),
  );
  if ('failure' in ran) return { name, status: ran.hasSandbox ? 'failed' : 'not_run', detail: ran.failure };
  return { name, status: ran.result.outcome === 'fix_verified' ? 'passed' : 'failed', detail: ran.result.reason };
}

/** Checks changes that are known to apply. It rejects only when aborted, or when the copy can't be written. */
export function checkChanges(input: FixInput, changes: FileChange[]): Promise<FixCheck[]> {
  const applies: FixCheck = {
    name: 'applies',
    status: 'passed',
    detail: `It changes ${changes.map(({ path }) => path).join(', ')}.`,
  };
  return withPatchedCopy(input.snapshot, changes, async (copy) => {
    const after = await trace(copy, input).catch((error) => `The engine failed: ${messageOf(error)}`);
    input.signal?.throwIfAborted();
    if (typeof after === 'string')
      return [applies, notRun('not_traced', after), notRun('nothing_new', after), await checkProof(copy, input)];
    const checks = [applies, ...engineChecks({ ...input, changes, after })];
    // A deployment can take minutes.
    const isMoot = input.finding.proof && failedChecks({ checks }).length > 0;
    return [
      ...checks,
      isMoot ? notRun('proof_fails', 'An earlier check failed.') : await checkProof(copy, input, after),
    ];
  });
}

/** Checks a unified diff against one finding, on a copy and with no model. */
export async function checkFix(input: FixInput & { diff: string }): Promise<FixCheck[]> {
  try {
    return await checkChanges(input, await changesOfDiff(input.snapshot, input.diff));
  } catch (error) {
    if (!(error instanceof PatchError)) throw error;
    const rest = fixCheckNames.slice(1).map((name) => notRun(name, "The patch doesn't apply."));
    return [{ name: 'applies', status: 'failed', detail: error.message }, ...rest];
  }
}
