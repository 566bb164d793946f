import type { Request } from 'express';
import { projectsOpenTo, requireRole } from '../accounts/access.ts';
import { getOrganisation } from '../accounts/organisations.ts';
import type { Authenticate } from '../accounts/sessions.ts';
import { hasPermission } from '../accounts/users.ts';
import { api, type Call, type Role } from '../contract/index.ts';
import type { GitHub } from '../github/app/github.ts';
import { keepAccessFresh } from '../github/sign-in/fresh-access.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { getScan } from '../scans/queries.ts';

/** Runs before any body is read. A handler may then trust the organisation, project and scan in its path. */
export function createAuthoriser(github: GitHub, authenticate: Authenticate) {
  const { db, settings } = github;
  const refreshAccess = keepAccessFresh(github);

  async function roleInProject(userId: string, organisationId: string, projectId: string): Promise<Role> {
    const lookUp = projectsOpenTo(db, userId)
      .select('projects.code_provider')
      .where('projects.id', '=', projectId)
      .where('projects.organisation_id', '=', organisationId);
    let project = await lookUp.executeTakeFirst();
    if (!project || project.code_provider === 'github') {
      if (!(await refreshAccess(userId))) {
        throw new RequestError(503, "GitHub isn't answering, so your access can't be confirmed. Try again shortly.");
      }
      project = await lookUp.executeTakeFirst();
    }
    if (!project) throw notFound('Project');
    return project.role;
  }

  async function roleIn(userId: string, { org, project }: Record<string, unknown>): Promise<Role> {
    if (project) return roleInProject(userId, String(org), String(project));
    // While GitHub is down, lists show the names last seen. What is behind them stays closed.
    await refreshAccess(userId);
    return (await getOrganisation(db, userId, String(org))).permissions.role;
  }

  return async (call: Call, request: Request) => {
    const caller = call.access === 'anyone' ? undefined : await authenticate(request.headers.authorization);
    const { data: params } = call.params.safeParse(request.params);
    if (!params) throw notFound('Resource');
    if (!caller) return { caller, params };

    if (call.access === 'operator' && !(await hasPermission(db, caller.userId, 'operator'))) {
      throw new RequestError(403, "Only this server's operator can do that.");
    }
    if (call === api.organisations.list) await refreshAccess(caller.userId);
    if (call.access !== 'member') return { caller, params };

    const role = await roleIn(caller.userId, params);
    if (settings.BETA_GATE && !(await hasPermission(db, caller.userId, 'waitlist_allowed'))) {
      throw new RequestError(403, "This server is in a closed beta, and your account hasn't been let in yet.");
    }
    if (typeof params.scan === 'string') await getScan(db, String(params.project), params.scan);
    const needed = call.role ?? (call.method === 'GET' ? 'viewer' : 'member');
    requireRole(role, needed);
    return { caller: { ...caller, role }, params };
  };
}

export type Authorise = ReturnType<typeof createAuthoriser>;
