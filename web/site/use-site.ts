import useSWR, { type SWRResponse } from 'swr';
import type { Site } from '../../src/contract/index.ts';
import { visitorCalls } from '../../src/contract/visitor-calls.ts';
import { request } from '../api/client.ts';

const load = async (address: string) => (await request<Site>(visitorCalls.site, address)).data;

/** The operator's settings for the public pages. They change only when the server restarts. */
export function useSite(): SWRResponse<Site, unknown> {
  return useSWR(visitorCalls.site.path, load, { revalidateIfStale: false, revalidateOnFocus: false });
}
