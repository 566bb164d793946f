import { audit, ConfigError, loadConfig } from '../../audit/index.ts';
import type { Progress } from '../../core/report.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { extractZip, fetchGit, type Resolver, SourceError, snapshotFolder } from '../../sources/index.ts';
import type { Outcome, Task } from './messages.ts';

function takeSnapshot({ source, workDir }: Task, resolver?: Resolver): Promise<Snapshot> {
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
  try {
    const snapshot = await takeSnapshot(task, resolver);
    const config = await loadConfig(snapshot);
    const report = await audit({
      snapshot,
      config,
      cacheDir: task.cacheDir,
      onEvent(event) {
        if (event.type === 'progress') onProgress({ phase: event.phase, done: event.done, total: event.total });
      },
    });
    return { audited: { report, commit: snapshot.commit, branch: snapshot.branch } };
  } catch (error) {
    if (!(error instanceof SourceError || error instanceof ConfigError)) throw error;
    return { failure: { reason: 'source_error', message: error.message } };
  }
}
