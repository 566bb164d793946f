import type { FindingsReport } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { getScan } from '../queries.ts';
import type { Scope } from '../triage/filters.ts';
import { lastScans } from '../triage/summary.ts';

export type Subject = Omit<FindingsReport['scopes'][number], 'states'>;

/** Each project of an export, with the scan that says how far its findings can be trusted. */
export async function subjectsOf(db: Db, scope: Scope): Promise<Subject[]> {
  const { scanId } = scope;
  const projects = scope.projects.map(({ id, name }) => ({ id, name }));
  if (scanId) {
    return Promise.all(
      projects.map(async (project) => ({ project, scan: await getScan(db, project.id, scanId), read_by: null })),
    );
  }
  const [ended, read] = [await lastScans(db, scope, 'ended'), await lastScans(db, scope, 'read')];
  return projects.map((project) => {
    const [scan = null, reader = null] = [ended.get(project.id), read.get(project.id)];
    return { project, scan, read_by: reader?.id === scan?.id ? null : reader };
  });
}
