import { recordAction } from '../accounts/record-action.ts';
import type { Tx } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import type { Queue } from '../platform/queue.ts';
import { changeProject, type Editor } from './deployment/change-project.ts';

/** Its scans and findings go with it, and a running scan stops when it finds its row gone. */
export async function removeProject(queue: Queue, tx: Tx, projectId: string): Promise<void> {
  await tx.deleteFrom('projects').where('id', '=', projectId).execute();
  await queue.send(tx, 'project.purge', { projectId });
}

/** Ends a project's unfinished scans, which pay for what they have used. */
export type CancelScans = (tx: Tx, projectId: string) => Promise<void>;

export function deleteProject({ db, queue }: Platform, by: Editor, cancelScans: CancelScans): Promise<void> {
  return changeProject(db, by.projectId, async (tx) => {
    await cancelScans(tx, by.projectId);
    await recordAction(tx, { ...by, action: 'project.delete' });
    await removeProject(queue, tx, by.projectId);
  });
}
