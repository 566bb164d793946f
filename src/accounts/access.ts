import { sql } from 'kysely';
import type { Role } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';

const ranks: Record<Role, number> = { viewer: 0, member: 1, owner: 2 };

export function requireRole(role: Role, needed: Role): void {
  if (ranks[role] < ranks[needed]) throw new RequestError(403, `That needs the role ${needed}, and yours is ${role}.`);
}

/**
 * Each project that a user may open, with their role in it.
 * - Code that isn't from GitHub: the organisation's members.
 * - The project that posts a repository's checks: GitHub decides, and a public repository needs write access.
 *   Once the App has lost the repository, only members keep what they had.
 * - Any other GitHub project: the members who can read its repository.
 */
export function projectsOpenTo(db: Db, userId: string) {
  const role = sql<Role | null>`case
    when repository.id is null then membership.role
    when access.permission is null then null
    when repository.project_id is distinct from projects.id then membership.role
    when not repository.granted and membership.role is null then null
    when access.permission = 'admin' then 'owner'
    when access.permission = 'write' then 'member'
    when repository.private then 'viewer'
  end`;
  const candidates = sql<boolean>`projects.id in (
    select id from projects join memberships using (organisation_id) where user_id = ${userId}
    union all
    select project_id from github_repositories join github_access on repository_id = id where user_id = ${userId}
  )`;
  return db
    .selectFrom('projects')
    .leftJoin('memberships as membership', (join) =>
      join.onRef('membership.organisation_id', '=', 'projects.organisation_id').on('membership.user_id', '=', userId),
    )
    .leftJoin('github_repositories as repository', 'repository.id', 'projects.github_repository_id')
    .leftJoin('github_access as access', (join) =>
      join.onRef('access.repository_id', '=', 'repository.id').on('access.user_id', '=', userId),
    )
    .select(role.$notNull().as('role'))
    .where(candidates)
    .where(role, 'is not', null);
}

/** The ids of the organisation's other projects. */
export function projectsClosedTo(db: Db, { userId, organisationId }: { userId: string; organisationId: string }) {
  return db
    .selectFrom('projects')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .where('id', 'not in', projectsOpenTo(db, userId).clearSelect().select('projects.id'));
}
