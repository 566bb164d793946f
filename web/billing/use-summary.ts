import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { BALANCE_POLL_MS } from './balance-button.tsx';

export function useSummary(org: string) {
  return useCall(api.billing.summary, { org }, { refreshInterval: BALANCE_POLL_MS });
}

/** Loads the balance again wherever it is shown. */
export function useBalanceRefresh(org: string): () => Promise<unknown> {
  const { mutate } = useSWRConfig();
  return () => Promise.all([api.organisations.get, api.billing.summary].map((call) => mutate(pathOf(call, { org }))));
}
