import type { Request } from 'express';
import { projectsOpenTo, requireRole } from '../accounts/access.ts';
import { findMembership } from '../accounts/change-organisation.ts';
import { getOrganisation } from '../accounts/organisations.ts';
import type { Authenticate } from '../accounts/sessions.ts';
import { hasPermission, requireBetaAccess } from '../accounts/users.ts';
import { api, type Call, type Caller, leastRoleOf, type Role, scopeOf } from '../contract/index.ts';
import type { GitHub } from '../github/app/github.ts';
import { keepAccessFresh } from '../github/sign-in/fresh-access.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { getScan } from '../scans/queries.ts';

/** An organisation's calls that show what is inside its projects. */
const acrossProjects = new Set<Call>([...Object.values(api.organisationFindings), ...Object.values(api.auditLog)]);

const unconfirmed = () =>
  new RequestError(503, "GitHub isn't answering, so your access can't be confirmed. Try again shortly.");

function checkToken(call: Call, { scopes, organisationId }: NonNullable<Caller['apiToken']>, org: unknown): void {
  if (call.access === 'member' && org !== organisationId) throw notFound('Organisation');
  const needed = scopeOf(call);
  if (needed === 'no_token') throw new RequestError(403, "An API token can't make this call. Sign in instead.");
  if (!scopes.includes(needed)) throw new RequestError(403, `That needs an API token with the scope ${needed}.`);
}

/** Runs before any body is read. A handler may then trust the organisation, project and scan in its path. */
export function createAuthoriser(github: GitHub, authenticate: Authenticate) {
  const { db } = github;
  const refreshAccess = keepAccessFresh(github);

  async function roleInProject(userId: string, organisationId: string, projectId: string): Promise<Role> {
    const lookUp = projectsOpenTo(db, userId)
      .select(['projects.code_provider', 'membership.from_github'])
      .where('projects.id', '=', projectId)
      .where('projects.organisation_id', '=', organisationId);
    let project = await lookUp.executeTakeFirst();
    if (!project || project.code_provider === 'github' || project.from_github) {
      if (!(await refreshAccess(userId))) throw unconfirmed();
      project = await lookUp.executeTakeFirst();
    }
    if (!project) throw notFound('Project');
    return project.role;
  }

  async function opensGitHubProject(userId: string, organisationId: string): Promise<boolean> {
    const open = projectsOpenTo(db, userId).where('projects.organisation_id', '=', organisationId);
    return (await open.where('projects.code_provider', '=', 'github').limit(1).executeTakeFirst()) !== undefined;
  }

  async function roleInOrganisation(call: Call, userId: string, organisationId: string): Promise<Role> {
    // While GitHub is down, lists show the names last seen. What is behind them stays closed.
    const isFresh = await refreshAccess(userId);
    const membership = await findMembership(db, { userId, organisationId });
    if (!isFresh && membership?.from_github && (!call.guests || acrossProjects.has(call))) throw unconfirmed();
    if (!isFresh && acrossProjects.has(call) && (await opensGitHubProject(userId, organisationId))) throw unconfirmed();
    if (membership) return membership.role;

    const { permissions } = await getOrganisation(db, userId, organisationId);
    if (!call.guests) throw new RequestError(403, "That is for the organisation's members.");
    return permissions.role;
  }

  return async (call: Call, request: Request) => {
    const caller = call.access === 'anyone' ? undefined : await authenticate(request.headers.authorization);
    const { data: params } = call.params.safeParse(request.params);
    if (!params) throw notFound('Resource');
    if (!caller) return { caller, params };

    const { userId, apiToken } = caller;
    if (apiToken) checkToken(call, apiToken, params.org);
    if (call.access === 'operator' && !(await hasPermission(db, userId, 'operator'))) {
      throw new RequestError(403, "Only this server's operator can do that.");
    }
    if (call === api.organisations.list) await refreshAccess(userId);
    if (call.access !== 'member') return { caller, params };

    const own = params.project
      ? await roleInProject(userId, String(params.org), String(params.project))
      : await roleInOrganisation(call, userId, String(params.org));
    // So that no scope reaches what a handler keeps for owners.
    const role = apiToken && own === 'owner' ? 'member' : own;
    await requireBetaAccess(github, userId);
    if (typeof params.scan === 'string') await getScan(db, String(params.project), params.scan);
    requireRole(role, leastRoleOf(call));
    return { caller: { ...caller, role }, params };
  };
}

export type Authorise = ReturnType<typeof createAuthoriser>;
