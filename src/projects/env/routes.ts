import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { deleteOwned, editorOf } from '../deployment/change-project.ts';
import { inspectNow } from '../deployment/inspections.ts';
import { parseDotenv } from './dotenv.ts';
import { createVariable, importVariables, listVariables, updateVariable } from './variables.ts';

const LONGEST_WAIT_MS = 50_000;

async function suggestedNames(platform: Platform, projectId: string): Promise<Map<string, null>> {
  const { pending, variableNames, failure } = await inspectNow(platform, projectId, LONGEST_WAIT_MS);
  if (failure && !pending) throw new RequestError(409, `The project's code couldn't be read. ${failure}`);
  if (!variableNames) throw new RequestError(503, "The project's code is still being read. Try again in a minute.");
  return new Map(variableNames.map((name) => [name, null]));
}

export function envRoutes(platform: Platform): Handler[] {
  return [
    route(api.env.list, ({ params, query }) => listVariables(platform, params.project, query)),
    route(api.env.create, ({ caller, params, body }) => createVariable(platform, editorOf({ caller, params }), body)),
    route(api.env.sync, async ({ caller, params: { project }, body: { dotenv } }) => {
      const values = dotenv === undefined ? await suggestedNames(platform, project) : parseDotenv(dotenv);
      return importVariables(platform, { userId: caller.userId, projectId: project }, values);
    }),
    route(api.env.update, ({ caller, params, body }) =>
      updateVariable(platform, editorOf({ caller, params }), params.variable, body),
    ),
    route(api.env.delete, ({ caller, params }) =>
      deleteOwned(platform.db, 'env_variables', editorOf({ caller, params }), params.variable),
    ),
  ];
}
