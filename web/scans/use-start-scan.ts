import { useNavigate } from 'react-router-dom';
import { useSWRConfig } from 'swr';
import { api, type NewScan, pathOf } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { type ProjectParams, paths } from '../navigation/paths.ts';

/** Starts a scan, by default a free one, then opens its page. */
export function useStartScan(): (params: ProjectParams, wanted?: NewScan) => Promise<void> {
  const navigate = useNavigate();
  const { mutate } = useSWRConfig();
  return async (params, wanted = { kind: 'manual' }) => {
    const { id, agents } = await send(api.scans.create, params, wanted);
    // The reservation has left the balance.
    if (agents) mutate(pathOf(api.organisations.get, params));
    await navigate(paths.scan({ ...params, scan: id }));
  };
}
