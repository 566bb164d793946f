import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../core/errors.ts';
import type { Platform } from '../platform/platform.ts';
import { storable } from '../platform/storable.ts';
import { cacheFolderOf, removeProjectFiles } from '../projects/files.ts';
import { findProject, type ProjectRow } from '../projects/queries.ts';
import { type Claim, claimScan, failScan, releaseScan } from './claim.ts';
import { borrowMirror } from './mirror-folder.ts';
import { type Crash, type LaunchOptions, launch } from './process/launch.ts';
import type { Outcome, Task } from './process/messages.ts';
import { recordReport } from './record-report.ts';
import { type CodeAccess, prepareSource } from './source.ts';
import { watchScan } from './watch.ts';

/** How often a scan may crash its own process, and how often lose its worker, before it fails. */
const TRIES = 3;
const MOST_INTERRUPTIONS = 5;
const FETCH_PAUSE_MS = 1000;

type RunOptions = LaunchOptions & CodeAccess;

function workDirOf({ folder }: Platform, { id, attempt }: Pick<Claim, 'id' | 'attempt'>): string {
  return join(folder.scratch, `scan-${id}-${attempt}`);
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

async function launchOnMirror(
  project: ProjectRow,
  claim: Claim,
  folders: Omit<Task, 'source'>,
  { remoteOf, ...options }: RunOptions,
  isLastTry: boolean,
): Promise<Outcome | { crash: Crash }> {
  let remote: Awaited<ReturnType<NonNullable<typeof remoteOf>>>;
  try {
    if (!remoteOf) throw new Error("GitHub isn't set up on this server.");
    remote = await remoteOf(project);
  } catch (error) {
    return { failure: { reason: 'source_error', message: messageOf(error), isTemporary: true } };
  }
  const mirror = await borrowMirror(folders.cacheDir, claim);
  try {
    // In case the mirror is why the fetch fails.
    if (isLastTry) await mirror.discard();
    const code = { folder: mirror.folder, branch: project.branch ?? remote.defaultBranch, change: claim.change };
    return await launch({ ...folders, source: { type: 'mirror', remote, ...code } }, options);
  } finally {
    await mirror.giveBack();
  }
}

async function auditProject(platform: Platform, claim: Claim, options: RunOptions): Promise<Outcome> {
  const workDir = workDirOf(platform, claim);
  const cacheDir = cacheFolderOf(platform, claim.project_id);
  for (let tries = 1; ; tries++) {
    const project = await findProject(platform.db, claim.project_id);
    if (!project) return { failure: { reason: 'source_error', message: 'The project was deleted.' } };
    try {
      await mkdir(workDir, { recursive: true });
      const result =
        project.code_provider === 'github'
          ? await launchOnMirror(project, claim, { workDir, cacheDir }, options, tries === TRIES)
          : await launch({ source: await prepareSource(platform, project, workDir), workDir, cacheDir }, options);
      if ('failure' in result && result.failure.isTemporary && tries < TRIES) {
        // A server that is stopping cuts its requests short, and that must not count against the scan.
        await sleep(FETCH_PAUSE_MS * tries ** 2, undefined, { signal: options.signal }).catch(() => undefined);
        options.signal.throwIfAborted();
        continue;
      }
      if (!('crash' in result)) return storable(result);

      const { cause, stderr } = result.crash;
      platform.log.warn({ scanId: claim.id, tries, cause, stderr }, 'A scan process crashed');
      if (tries === TRIES)
        return { failure: { reason: 'crashed', message: `The scan crashed ${TRIES} times. ${cause}` } };
      // In case the cache is what it crashed on.
      await remove(cacheDir);
    } finally {
      await remove(workDir);
    }
  }
}

async function runClaimed(platform: Platform, claim: Claim, stopping: AbortSignal, access: CodeAccess): Promise<void> {
  const { db, log, settings } = platform;
  const watch = watchScan(platform, claim);
  const timeout = AbortSignal.timeout(settings.SCAN_TIMEOUT_SECONDS * 1000);
  try {
    const outcome = await auditProject(platform, claim, {
      memoryMb: settings.SCAN_MEMORY_MB,
      signal: AbortSignal.any([stopping, watch.lost, timeout]),
      ...access,
      onStart: (scanPid) => log.info({ scanId: claim.id, scanPid }, 'Scan started'),
      onProgress: watch.onProgress,
    }).finally(watch.stop);
    if ('failure' in outcome) await failScan(db, claim, outcome.failure.reason, outcome.failure.message);
    else await recordReport(db, claim, outcome.audited);
  } catch (error) {
    if (watch.lost.aborted) return;
    if (stopping.aborted) {
      await releaseScan(db, claim);
      throw error;
    }
    if (error === timeout.reason) {
      const limit = `${settings.SCAN_TIMEOUT_SECONDS} s limit set by SCAN_TIMEOUT_SECONDS`;
      await failScan(db, claim, 'crashed', `The scan was stopped at the ${limit}.`);
      return;
    }
    // The scan stays running, so the next claim counts this as an interruption.
    throw error;
  }
}

async function runToEnd(platform: Platform, scanId: string, stopping: AbortSignal, access: CodeAccess): Promise<void> {
  const { db, log } = platform;
  const claim = await claimScan(db, scanId);
  if (!claim) return;
  await remove(workDirOf(platform, { id: scanId, attempt: claim.attempt - 1 }));

  if (claim.interruptions >= MOST_INTERRUPTIONS) {
    const cause = "the server died or met an error while running it. The server's log has the details";
    await failScan(db, claim, 'crashed', `The scan was interrupted ${MOST_INTERRUPTIONS} times: ${cause}.`);
  } else {
    await runClaimed(platform, claim, stopping, access);
  }

  // The deletion's own clean-up may have run while the scan was still writing to the cache.
  if (!(await findProject(db, claim.project_id))) await removeProjectFiles(platform, claim.project_id);
  log.info({ scanId }, 'Scan ended');
}

/** Brings a scan to a final state, or throws so that the queue runs it again. */
export async function runScan(
  platform: Platform,
  scanId: string,
  stopping: AbortSignal,
  access: CodeAccess = {},
): Promise<void> {
  await runToEnd(platform, scanId, stopping, access);
  // A crash just before this repeats the job, which finds the scan ended and comes here again.
  await platform.db.transaction().execute((tx) => platform.queue.send(tx, 'scan.ended', { scanId }));
}
