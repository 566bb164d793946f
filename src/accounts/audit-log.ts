import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import type { AuditEntry, AuditQuery, Page } from '../contract/index.ts';
import type { Db, Tables } from '../platform/database/tables.ts';
import { readCursor, toPage } from '../platform/paging.ts';
import { projectsClosedTo } from './access.ts';
import type { Acting } from './change-organisation.ts';

const subject = sql<string>`split_part(action, '.', 1)`;

/** Owning an organisation doesn't open a repository that GitHub keeps closed, even once its project is deleted. */
function entriesSeenBy(db: Db, by: Acting) {
  const isOpen = sql<boolean>`case
    when exists (select from projects where id = project_id) then project_id not in ${projectsClosedTo(db, by)}
    else repository_id is null or repository_id in (
      select id from github_repositories join github_access access on access.repository_id = id
      where access.user_id = ${by.userId} and (private or permission <> 'read'))
    end`;
  return db.selectFrom('audit_entries').where('organisation_id', '=', by.organisationId).where(isOpen);
}

function toEntry(row: Selectable<Tables['audit_entries']>): AuditEntry {
  const { id, action, actor, token_name, project_id, project_name, target, details } = row;
  const project = project_id ? { id: project_id, name: project_name } : null;
  return { id, action, actor, token_name, project, target, details, created_at: row.created_at.toISOString() };
}

export async function listAuditEntries(db: Db, by: Acting, wanted: AuditQuery): Promise<Page<AuditEntry>> {
  const { action, actor, project, since, until, cursor, limit } = wanted;
  const after = readCursor(cursor, z.int32());
  let query = entriesSeenBy(db, by).selectAll().orderBy('id', 'desc');
  if (after !== undefined) query = query.where('id', '<', after);
  if (action) query = query.where(sql<boolean>`${action} in (action, ${subject})`);
  if (actor) query = query.where('actor', '=', actor);
  if (project) query = query.where('project_id', '=', project);
  if (since) query = query.where('created_at', '>=', new Date(`${since}T00:00:00Z`));
  if (until) query = query.where('created_at', '<=', new Date(`${until}T23:59:59.999Z`));
  return toPage(await query.limit(limit + 1).execute(), limit, (row) => row.id, toEntry);
}

export async function auditFilters(db: Db, by: Acting): Promise<{ subjects: string[]; actors: string[] }> {
  const pairs = await entriesSeenBy(db, by)
    .select([subject.as('subject'), 'actor'])
    .distinct()
    .execute();
  const sorted = (values: string[]) => [...new Set(values)].sort((a, b) => a.localeCompare(b));
  return {
    subjects: sorted(pairs.map((pair) => pair.subject)),
    actors: sorted(pairs.flatMap((pair) => pair.actor ?? [])),
  };
}
