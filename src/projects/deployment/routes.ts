import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { envRoutes } from '../env/routes.ts';
import { flagRoutes } from '../flags/routes.ts';
import { deleteOwned, editorOf } from './change-project.ts';
import { listCredentials, saveCredential } from './credentials.ts';
import { getInspection, inspectNow, toDetection } from './inspections.ts';

const DETECTION_WAIT_MS = 10_000;

/** Everything that tells a deployment how to run a project. */
export function setupRoutes(platform: Platform): Handler[] {
  const { db } = platform;
  return [
    route(api.detection.get, async ({ params }) => toDetection(await getInspection(db, params.project))),
    route(api.detection.refresh, async ({ params }) =>
      toDetection(await inspectNow(platform, params.project, DETECTION_WAIT_MS)),
    ),
    route(api.registryCredentials.list, ({ params }) => listCredentials(platform, params.project)),
    route(api.registryCredentials.save, ({ caller, params, body }) =>
      saveCredential(platform, editorOf({ caller, params }), body),
    ),
    route(api.registryCredentials.delete, ({ caller, params }) =>
      deleteOwned(db, 'registry_credentials', editorOf({ caller, params }), params.credential),
    ),
    ...envRoutes(platform),
    ...flagRoutes(platform),
  ];
}
