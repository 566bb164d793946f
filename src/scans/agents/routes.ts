import { maySpend } from '../../accounts/spenders.ts';
import { modelName } from '../../agents/index.ts';
import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { modelFor } from './models.ts';
import { getReview, listAgents, listSteps } from './queries.ts';

export function agentRoutes({ db, settings }: Platform): Handler[] {
  return [
    route(api.agents.options, async ({ caller, params }) => {
      const model = await modelFor(db, settings, params.org);
      return { model: model ? modelName(model) : null, may_spend: await maySpend(db, caller, params.org) };
    }),
    route(api.agents.list, ({ params, query }) => listAgents(db, params.scan, query)),
    route(api.agents.steps, ({ params, query }) => listSteps(db, params.scan, params.agent, query)),
    route(api.agents.review, ({ params }) => getReview(db, params.scan)),
  ];
}
