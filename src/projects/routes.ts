import { api, type Handler, route } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import type { Resolver } from '../sources/index.ts';
import { createProject } from './create.ts';
import { deleteProject } from './delete.ts';
import { getProject, listProjects } from './queries.ts';
import { createZipProject, replaceZip } from './zip.ts';

export function projectRoutes(platform: Platform, resolver?: Resolver): Handler[] {
  const { db, settings } = platform;
  const policy = { allowedHosts: settings.GIT_ALLOWED_HOSTS, resolver };

  return [
    route(api.projects.list, ({ params, query }) => listProjects(db, params.org, query)),
    route(api.projects.create, ({ params, body, upload }) =>
      upload ? createZipProject(platform, params.org, upload) : createProject(db, policy, params.org, body),
    ),
    route(api.projects.get, ({ params }) => getProject(db, params.org, params.project)),
    route(api.projects.replaceZip, ({ params, upload }) => replaceZip(platform, params.project, upload)),
    route(api.projects.delete, async ({ params }) => {
      await deleteProject(platform, params.project);
      return { ok: true as const };
    }),
  ];
}
