import { useNavigate } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { type ProjectParams, paths } from '../navigation/paths.ts';

/** Starts a scan, then opens its page. */
export function useStartScan(): (params: ProjectParams) => Promise<void> {
  const navigate = useNavigate();
  return async (params) => {
    const { id } = await send(api.scans.create, params, { kind: 'manual' });
    await navigate(paths.scan({ ...params, scan: id }));
  };
}
