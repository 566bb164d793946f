import type { Db, Tx } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/request-error.ts';
import { lockProject, type ProjectRow } from '../queries.ts';

/** Runs in a transaction that holds the project's lock. */
export function changeProject<T>(
  db: Db,
  projectId: string,
  change: (tx: Tx, project: ProjectRow) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (tx) => {
    const project = await lockProject(tx, projectId);
    if (!project) throw notFound('Project');
    return change(tx, project);
  });
}

const names = { env_variables: 'Variable', registry_credentials: 'Credential', flags: 'Flag' };

/** Not found unless it belongs to the project. */
export async function deleteOwned(db: Db, table: keyof typeof names, projectId: string, id: string) {
  await db
    .deleteFrom(table)
    .where('project_id', '=', projectId)
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(names[table]));
  return { ok: true as const };
}
