import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Request, type RequestHandler, Router } from 'express';
import { getOrganisation } from '../accounts/organisations.ts';
import type { Authenticate } from '../accounts/sessions.ts';
import { type Call, type Handler, type Page, pathOf } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound, RequestError } from '../platform/request-error.ts';
import { getProject } from '../projects/queries.ts';
import { getScan } from '../scans/queries.ts';
import { readPayload, validate } from './input.ts';

const methods = { GET: 'get', POST: 'post', DELETE: 'delete' } as const;

/** Runs before any body is read. A handler may then trust the organisation, project and scan in its path. */
async function authorise({ db }: Platform, authenticate: Authenticate, call: Call, request: Request) {
  const caller = call.access === 'anyone' ? undefined : await authenticate(request.headers.authorization);
  const { data: params } = call.params.safeParse(request.params);
  if (!params) throw notFound('Resource');

  if (caller && call.access === 'member') {
    const organisation = await getOrganisation(db, caller.userId, String(params.org));
    if (typeof params.project === 'string') await getProject(db, organisation.id, params.project);
    if (typeof params.scan === 'string') await getScan(db, String(params.project), params.scan);
  }
  return { caller, params };
}

function serve(platform: Platform, authenticate: Authenticate, { call, handle }: Handler): RequestHandler {
  return async (request, response) => {
    const { caller, params } = await authorise(platform, authenticate, call, request);
    const query = call.query && validate(call.query, request.query);

    const uploadPath = join(platform.folder.scratch, `upload-${randomUUID()}.zip`);
    let result: unknown;
    try {
      const { body, upload } = await readPayload(call, request, response, uploadPath);
      result = await handle({ caller, params, query, body, upload });
    } finally {
      if (call.form) await rm(uploadPath, { force: true });
    }

    if (query) {
      const { items, nextCursor } = result as Page<unknown>;
      if (nextCursor) {
        const nextQuery = { ...query, cursor: nextCursor };
        response.links({ next: pathOf(call as Call & Required<Pick<Call, 'query'>>, params, nextQuery) });
      }
      result = items;
    }
    response.status(call.status ?? 200).json(result);
  };
}

export function apiRouter(platform: Platform, authenticate: Authenticate, handlers: Handler[]): Router {
  const router = Router();
  for (const handler of handlers) {
    const { method, path } = handler.call;
    router[methods[method]](path.replace(/\{(\w+)\}/g, ':$1'), serve(platform, authenticate, handler));
  }
  router.use('/api', () => {
    throw new RequestError(404, 'There is no such call. /api/openapi.json lists them all.');
  });
  return router;
}
