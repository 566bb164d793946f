// The public pages load this file, so it imports no schema.
import type { Call, CallParams, CallQuery } from './call.ts';

export const ZIP_FIELD = 'zip_upload';

/** The address of a call, from the server's root. */
export function pathOf<C extends Call>(call: C, params: CallParams<C>, query?: CallQuery<C>): string {
  const values: Record<string, unknown> = params;
  const path = call.path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(values[name])));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
  return given.length > 0 ? `${path}?${search}` : path;
}

/** The next page's address in a `Link` header, if there is one. */
export function nextPageOf(linkHeader: string | null): string | undefined {
  return linkHeader?.match(/<([^>]+)>;\s*rel="next"/)?.[1];
}
