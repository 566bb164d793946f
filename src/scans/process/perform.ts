import { ConfigError } from '../../audit/config/config-error.ts';
import { loadConfig } from '../../audit/config/load.ts';
import type { AuditEvent } from '../../core/report.ts';
import { findVariableNames } from '../../projects/env/names-in-code.ts';
import { type Resolver, SourceError } from '../../sources/index.ts';
import { surveyTree } from '../triage/survey.ts';
import { inspect } from './inspect.ts';
import type { Outcome, Task } from './messages.ts';
import { takeSnapshot } from './snapshot.ts';

const TEMPORARY: SourceError['code'][] = ['fetch_failed', 'host_not_found', 'repository_not_found'];

type OnEvent = (event: AuditEvent) => void;

async function doWork(
  { work, source, workDir, cacheDir }: Task,
  onEvent: OnEvent,
  resolver?: Resolver,
): Promise<Outcome> {
  if (work.type === 'inspect') {
    const snapshot = await takeSnapshot(source, workDir, resolver);
    return { inspected: { result: await inspect(snapshot), names: await findVariableNames(snapshot) } };
  }

  // Someone is waiting for an inspection, so the engine is loaded only past it.
  const [{ audit }, { auditMirrored }] = await Promise.all([
    import('../../audit/index.ts'),
    import('./audit-mirrored.ts'),
  ]);
  const shared = { cacheDir, onEvent, proof: work.proof };
  if (source.type === 'mirror') return { audited: await auditMirrored(source, shared) };
  const snapshot = await takeSnapshot(source, workDir, resolver);
  const report = await audit({ ...shared, snapshot, config: await loadConfig(snapshot) });
  const { commit, branch } = snapshot;
  const survey = await surveyTree(snapshot, report);
  return { audited: { report, commit, branch, survey, inspection: await inspect(snapshot) } };
}

/** Throws only for faults of our own, which end the process and are tried again. */
export async function perform(task: Task, onEvent: OnEvent, resolver?: Resolver): Promise<Outcome> {
  try {
    return await doWork(task, onEvent, resolver);
  } catch (error) {
    if (!(error instanceof SourceError || error instanceof ConfigError)) throw error;
    const isTemporary = task.source.type === 'mirror' && error instanceof SourceError && TEMPORARY.includes(error.code);
    return { failure: { reason: 'source_error', message: error.message, isTemporary } };
  }
}
