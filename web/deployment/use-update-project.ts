import { useSWRConfig } from 'swr';
import { api, type CallBody, pathOf } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useProject } from '../projects/project-layout.tsx';

/** Changes the project on the server, and then on every page that shows it. */
export function useUpdateProject(): (changes: CallBody<typeof api.projects.update>) => Promise<void> {
  const { params } = useProject();
  const { mutate } = useSWRConfig();
  return async (changes) => {
    const project = await send(api.projects.update, params, changes);
    await mutate(pathOf(api.projects.get, params), project, { revalidate: false });
  };
}
