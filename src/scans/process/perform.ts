import { audit, ConfigError, loadConfig } from '../../audit/index.ts';
import type { AuditEvent, Progress } from '../../core/report.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { extractZip, fetchGit, type Resolver, SourceError, snapshotFolder } from '../../sources/index.ts';
import { auditMirrored } from './audit-mirrored.ts';
import type { MirrorSource, Outcome, Source, Task } from './messages.ts';

const TEMPORARY: SourceError['code'][] = ['fetch_failed', 'host_not_found', 'repository_not_found'];

function takeSnapshot(source: Exclude<Source, MirrorSource>, workDir: string, resolver?: Resolver): Promise<Snapshot> {
  if (source.type === 'folder') return snapshotFolder(source.path);
  if (source.type === 'zip') return extractZip(source.path, workDir);
  return fetchGit(source.url, workDir, { branch: source.branch, allowedHosts: source.allowedHosts, resolver });
}

/** Throws only for faults of our own, which end the process and are tried again. */
export async function perform(
  task: Task,
  onProgress: (progress: Progress) => void,
  resolver?: Resolver,
): Promise<Outcome> {
  const { source, workDir, cacheDir } = task;
  function onEvent(event: AuditEvent): void {
    if (event.type === 'progress') onProgress({ phase: event.phase, done: event.done, total: event.total });
  }
  try {
    if (source.type === 'mirror') return { audited: await auditMirrored(source, { cacheDir, onEvent }) };
    const snapshot = await takeSnapshot(source, workDir, resolver);
    const report = await audit({ snapshot, config: await loadConfig(snapshot), cacheDir, onEvent });
    return { audited: { report, commit: snapshot.commit, branch: snapshot.branch } };
  } catch (error) {
    if (!(error instanceof SourceError || error instanceof ConfigError)) throw error;
    const isTemporary = source.type === 'mirror' && error instanceof SourceError && TEMPORARY.includes(error.code);
    return { failure: { reason: 'source_error', message: error.message, isTemporary } };
  }
}
