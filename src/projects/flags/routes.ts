import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { deleteOwned, editorOf } from '../deployment/change-project.ts';
import { createFlag, flagsOf, getFlag, toFlag, updateFlag } from './flags.ts';

const toScript = ({ script }: { script: string }) => ({ script });

export function flagRoutes({ db }: Platform): Handler[] {
  return [
    route(api.flags.list, async ({ params }) => (await flagsOf(db, params.project)).map(toFlag)),
    route(api.flags.create, ({ caller, params, body }) =>
      createFlag(db, editorOf({ caller, params }), body).then(toFlag),
    ),
    route(api.flags.get, ({ params }) => getFlag(db, params.project, params.flag).then(toFlag)),
    route(api.flags.update, ({ caller, params, body }) =>
      updateFlag(db, editorOf({ caller, params }), params.flag, body).then(toFlag),
    ),
    route(api.flags.delete, ({ caller, params }) =>
      deleteOwned(db, 'flags', editorOf({ caller, params }), params.flag),
    ),
    route(api.flags.getScript, ({ params }) => getFlag(db, params.project, params.flag).then(toScript)),
    route(api.flags.setScript, ({ caller, params, body }) =>
      updateFlag(db, editorOf({ caller, params }), params.flag, body).then(toScript),
    ),
  ];
}
