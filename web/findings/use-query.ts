import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { type Call, type CallParams, type CallQuery, type CallResponse, pathOf } from '../../src/contract/index.ts';
import { request } from '../api/client.ts';

/** A call that takes filters, and isn't paged. */
export function useQuery<C extends Call>(
  call: C,
  params: CallParams<C>,
  query: CallQuery<C>,
  options?: SWRConfiguration<CallResponse<C>>,
): SWRResponse<CallResponse<C>, unknown> {
  const load = async (address: string) => (await request<CallResponse<C>>(call, address)).data;
  return useSWR(pathOf(call, params, query), load, options);
}
