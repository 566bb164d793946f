import type { Platform } from '../platform/platform.ts';

/** Its scans and findings go with it, and a running scan stops when it finds its row gone. */
export function deleteProject({ db, queue }: Platform, projectId: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await tx.deleteFrom('projects').where('id', '=', projectId).execute();
    await queue.send(tx, 'project.purge', { projectId });
  });
}
