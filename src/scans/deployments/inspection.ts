import { randomUUID } from 'node:crypto';
import type { Platform } from '../../platform/platform.ts';
import { findInspection, saveInspection } from '../../projects/deployment/inspections.ts';
import { removeProjectFiles } from '../../projects/files.ts';
import { lockProject } from '../../projects/queries.ts';
import { runOnProject } from '../on-project.ts';
import type { Outcome } from '../process/messages.ts';
import type { CodeAccess } from '../source.ts';

const TIMEOUT_MS = 5 * 60_000;

/** Reads a project's code for how to start it, and for the variables that it uses. */
export async function runInspection(
  platform: Platform,
  projectId: string,
  stopping: AbortSignal,
  access: CodeAccess,
): Promise<void> {
  const { db, settings } = platform;
  const { asked = 0, answered = 0 } = (await findInspection(db, projectId)) ?? {};
  if (answered >= asked) return;

  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const owner = { id: randomUUID(), attempt: 0, project_id: projectId, change: null };
  const options = { ...access, memoryMb: settings.SCAN_MEMORY_MB, signal: AbortSignal.any([stopping, timeout]) };
  const outcome = await runOnProject(platform, owner, { type: 'inspect' }, options).catch((err): Outcome => {
    stopping.throwIfAborted();
    platform.log.warn({ err, projectId }, 'An inspection failed');
    const message = timeout.aborted ? 'Reading it took too long.' : "The server's log has the details.";
    return { failure: { reason: 'crashed', message } };
  });

  const found = 'inspected' in outcome ? outcome.inspected : {};
  const failure = 'failure' in outcome ? outcome.failure.message : undefined;
  const exists = await db.transaction().execute(async (tx) => {
    const project = await lockProject(tx, projectId);
    if (project) await saveInspection(tx, projectId, { ...found, failure, answered: asked });
    return project !== undefined;
  });
  if (!exists) await removeProjectFiles(platform, projectId);
}
