import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../src/contract/index.ts';
import { useWholeList } from '../api/queries.ts';

/** Loads the user's organisations again, for the switcher, and `org` too if it is given. */
export function useOrganisationsRefresh(): (org?: string) => Promise<unknown> {
  const { mutate } = useSWRConfig();
  const list = useWholeList(api.organisations.list, {});
  return (org) => Promise.all([list.mutate(), org && mutate(pathOf(api.organisations.get, { org }))]);
}
