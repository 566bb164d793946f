import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { deleteOwned } from '../deployment/change-project.ts';
import { createFlag, flagsOf, getFlag, toFlag, updateFlag } from './flags.ts';

const toScript = ({ script }: { script: string }) => ({ script });

export function flagRoutes({ db }: Platform): Handler[] {
  return [
    route(api.flags.list, async ({ params }) => (await flagsOf(db, params.project)).map(toFlag)),
    route(api.flags.create, ({ params, body }) => createFlag(db, params.project, body).then(toFlag)),
    route(api.flags.get, ({ params }) => getFlag(db, params.project, params.flag).then(toFlag)),
    route(api.flags.update, ({ params, body }) => updateFlag(db, params.project, params.flag, body).then(toFlag)),
    route(api.flags.delete, ({ params }) => deleteOwned(db, 'flags', params.project, params.flag)),
    route(api.flags.getScript, ({ params }) => getFlag(db, params.project, params.flag).then(toScript)),
    route(api.flags.setScript, ({ params, body }) => updateFlag(db, params.project, params.flag, body).then(toScript)),
  ];
}
