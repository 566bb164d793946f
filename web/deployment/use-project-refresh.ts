import { useEffect } from 'react';
import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../src/contract/index.ts';
import { useProject } from '../projects/project-layout.tsx';

/** Detection and deployments change a project on the server, so it is loaded again when one of them has ended. */
export function useProjectRefresh(hasEnded: boolean): void {
  const { mutate } = useSWRConfig();
  const address = pathOf(api.projects.get, useProject().params);
  useEffect(() => {
    if (hasEnded) void mutate(address);
  }, [hasEnded, address, mutate]);
}
